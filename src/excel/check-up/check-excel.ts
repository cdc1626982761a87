import { inEnglish } from "../../engine/message";
import { ExcelProblem, reasonFor } from "../../engine/screen";
import type { SheetPlan } from "../../engine/sheet-plan";
import type { Timers } from "../../engine/timers";
import type { Workbook } from "../workbook";
import { CHECKS } from "./checks";
import type { Bench } from "./bench";

const SCRATCH: SheetPlan = { role: "arcade.scratch", name: "Sheet Arcade check" };

export interface CheckResult {
  readonly title: string;
  readonly passed: boolean;
  readonly detail: string;
}

/** Runs every check on a scratch sheet, then removes that and goes back to the sheet that was in front. */
export async function checkExcel(
  workbook: Workbook,
  timers: Timers,
  progress: (results: readonly CheckResult[]) => void,
): Promise<void> {
  const { batches, sheets } = workbook;
  const { activeId } = await sheets.look();
  const goBack = (context: Excel.RequestContext): void => {
    if (activeId !== sheets.idOf(SCRATCH.role)) context.workbook.worksheets.getItem(activeId).activate();
  };
  await workbook.show(SCRATCH);
  const bench: Bench = {
    timers,
    goBack,
    send: (work) => batches.send((context) => work(sheets.get(context, SCRATCH.role), context)),
  };

  const results: CheckResult[] = [];
  try {
    for (const { title, run } of CHECKS) {
      const outcome = await run(bench).then(
        (detail) => ({ passed: true, detail }),
        (error: unknown) => {
          if (error instanceof ExcelProblem && error.kind !== "unexplained") throw error; // That says nothing of the check.
          return {
            passed: false,
            detail: error instanceof ExcelProblem ? inEnglish(reasonFor(error)) : String(error),
          };
        },
      );
      results.push({ title, ...outcome });
      progress([...results]);
    }
  } finally {
    await bench.send((sheet, context) => {
      goBack(context);
      sheet.delete();
    });
  }
}

/** In English, for a bug report. It names the host, but no workbook, sheet or person. */
export function reportOf(results: readonly CheckResult[]): string {
  const { diagnostics, displayLanguage, requirements } = Office.context;
  let minor = 1;
  while (minor < 99 && requirements.isSetSupported("ExcelApi", `1.${minor + 1}`)) minor++;
  return [
    "Sheet Arcade: check of this Excel",
    `Host: ${diagnostics.platform} ${diagnostics.version}, ExcelApi 1.${minor}, ${displayLanguage}`,
    ...results.map(({ title, passed, detail }) => `${passed ? "ok" : "FAILED"} - ${title}: ${detail}`),
  ].join("\n");
}
