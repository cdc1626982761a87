import type { Signal } from "@preact/signals";
import { say } from "../../engine/message";
import { type Asked, checkExcel } from "../../excel/check-up/check-excel";
import { CHECKS } from "../../excel/check-up/checks";
import { GUIDED_CHECKS, MIRRORED } from "../../excel/check-up/guided-checks";
import type { CheckResult } from "../../excel/check-up/report";
import type { Arcade } from "./arcade";

export const CHECK_UP = "check-up";

export const PARTS = {
  automatic: { title: say("Check this Excel"), checks: CHECKS },
  guided: { title: say("Guided minute"), checks: GUIDED_CHECKS },
};

/** What has been found so far, and what the person is being asked. Both outlive a change of tab. */
export function checkUpOf({ kept }: Arcade): {
  results: Signal<readonly CheckResult[]>;
  asked: Signal<Asked | undefined>;
} {
  return { results: kept("check-up results", []), asked: kept("check-up prompt", undefined) };
}

/** Runs one part of the check. The results of the other part stay in the report. */
export function runCheckUp(arcade: Arcade, part: keyof typeof PARTS): Promise<void> {
  const { title, checks } = PARTS[part];
  const { results, asked } = checkUpOf(arcade);
  return arcade.work(
    ({ signal, progress }) => {
      results.value = results.value.filter((result) => !checks.some((check) => check.title === result.title));
      let done = 0;
      return checkExcel(arcade.workbook, arcade.parts.timers, {
        checks,
        signal,
        prompt: (prompt) => (asked.value = prompt),
        found(result) {
          results.value = [...results.value, result];
          progress(++done / checks.length);
          if (result.detail !== MIRRORED) return;
          arcade.preferences.set({ rightToLeft: true });
          arcade.messages.notify(
            say("Your sheets run from right to left, so Left and Right have been swapped."),
          );
        },
      });
    },
    { name: CHECK_UP, title },
  );
}
