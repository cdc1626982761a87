import { CHECKS } from "./checks";
import { GUIDED_CHECKS } from "./guided-checks";

export interface CheckResult {
  readonly title: string;
  readonly outcome: "ok" | "FAILED" | "not reached";
  readonly detail: string;
}

/** In English, for a bug report. It names the host, but no workbook, sheet or person. */
export function reportOf(results: readonly CheckResult[]): string {
  const { diagnostics, displayLanguage, requirements } = Office.context;
  let minor = 1;
  while (minor < 99 && requirements.isSetSupported("ExcelApi", `1.${minor + 1}`)) minor++;
  const resultOf = (title: string): CheckResult | undefined =>
    results.find((result) => result.title === title);
  const reached = CHECKS.filter(({ title }) => resultOf(title)).length;
  const lines = (checks: typeof CHECKS, unreached: string): string[] =>
    checks.map(({ title }) => {
      const { outcome = "not reached", detail = unreached } = resultOf(title) ?? {};
      return `${outcome} - ${title}: ${detail}`;
    });
  return [
    "Sheet Arcade: check of this Excel",
    `Host: ${diagnostics.platform} ${diagnostics.version}, ExcelApi 1.${minor}, ${displayLanguage}`,
    ...(reached < CHECKS.length
      ? [`INCOMPLETE: only ${reached} of the ${CHECKS.length} automatic checks ran`]
      : []),
    ...lines(CHECKS, "the run did not get this far"),
    ...lines(GUIDED_CHECKS, "it is part of the guided minute"),
    "Never tried here: a chart sheet in front, grouped tabs, a copy in another workbook, co-authors, the rate limit",
  ].join("\n");
}
