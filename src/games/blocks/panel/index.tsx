import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { say } from "../../../engine/message";
import type { Settings } from "../settings";
import { board } from "../sheets";
import type { State } from "../state";
import type { PanelProps, Working } from "../../../taskpane/shared/panel";

/** The way into the article's lesson. The modern rules read no table, so they only point to it. */
export function Panel({ settings, look, phase, work, report, t }: PanelProps<Settings, State>): JSX.Element {
  const [restored, setRestored] = useState(false);

  if (settings.rules === "modern") {
    return (
      <p class="hint">{t(say("To recolour the pieces or invent your own, choose the article’s rules."))}</p>
    );
  }

  const plan = board(settings, look);
  const show = ({ workbook }: Working): Promise<void> => {
    setRestored(false);
    return workbook.show(plan);
  };
  const restore = async ({ workbook }: Working): Promise<void> => {
    setRestored(false);
    await workbook.rewrite(plan);
    report(undefined);
    setRestored(true);
  };

  return (
    <section class="stack">
      <h2>{t(say("Invent a piece"))}</h2>
      <p>
        {t(
          say(
            "Each row of Y9:AG36 is one turn of a piece: a first cell, and three more as rows down and columns to the right of it, with 8 for −1. Change the digits in AA to AF, or type a code over the formula in AG. Try 11020406 in AG9.",
          ),
        )}
      </p>
      <p class="hint">
        {t(
          say(
            "The colours are the fills of Z1:Z7, and the points are in AD1:AD5. Changes count from the next new game, and an edited game sets no record.",
          ),
        )}
      </p>
      <div class="row">
        <button type="button" disabled={phase === "busy"} onClick={() => void work(show)}>
          {t(say("Show the table"))}
        </button>
        <button type="button" disabled={phase === "busy"} onClick={() => void work(restore)}>
          {t(say("Restore the table"))}
        </button>
      </div>
      <p class="hint" role="status">
        {restored && phase !== "running" && t(say("The table is restored."))}
      </p>
    </section>
  );
}
