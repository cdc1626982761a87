import type { JSX } from "preact";
import { say } from "../../engine/message";
import { type CheckResult, checkExcel, reportOf } from "../../excel/check-up/check-excel";
import { CHECKS } from "../../excel/check-up/checks";
import { CopyButton } from "./copy-button";
import type { ViewProps } from "./view";

const NAME = "check-up";

export function CheckUp({ arcade, t }: ViewProps): JSX.Element {
  const kept = arcade.kept<readonly CheckResult[] | undefined>(NAME, undefined);
  const results = kept.value;
  const running = arcade.operations.pending.value.some(({ name }) => name === NAME);
  const failed = results?.filter(({ passed }) => !passed).length ?? 0;

  const run = (): Promise<void> =>
    arcade.work(
      ({ signal, progress }) => {
        kept.value = [];
        return checkExcel(arcade.workbook, arcade.parts.timers, (soFar) => {
          kept.value = soFar;
          progress(soFar.length / CHECKS.length);
          signal.throwIfAborted();
        });
      },
      { name: NAME, title: say("Check this Excel") },
    );

  return (
    <section class="stack">
      <h2>{t(say("Does it work here?"))}</h2>
      <p class="hint">
        {t(
          say(
            "This tries everything that the games assume of Excel, on a scratch sheet that it then removes. Like a game, it clears the undo history. The report holds nothing from your workbook.",
          ),
        )}
      </p>
      <button aria-disabled={running} onClick={() => void run()}>
        {t(say("Check this Excel"))}
      </button>
      <p role="status">
        {!running &&
          results?.length === CHECKS.length &&
          t(
            say("Checks passed: {passed} of {all}.", {
              passed: results.length - failed,
              all: results.length,
            }),
          )}
      </p>
      {results && results.length > 0 && (
        <>
          <pre lang="en" class="wrapped">
            {reportOf(results)}
          </pre>
          <CopyButton t={t} label={say("Copy the report")} text={() => reportOf(results)} />
        </>
      )}
    </section>
  );
}
