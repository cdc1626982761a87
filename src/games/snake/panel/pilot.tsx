import type { JSX } from "preact";
import { area } from "../../../engine/grid";
import { say } from "../../../engine/message";
import { ANSWER_CELL, PILOT_SHEET } from "../../../pilots/pilot-sheet";
import { FORMULA_READ } from "../formula-pilot";
import type { Settings } from "../settings";
import type { State } from "../state";
import type { PanelProps, PanelWorkbook } from "../../../taskpane/shared/panel";
import { Grader } from "./grader";
import { LADDER } from "./ladder";

export function Pilot(props: PanelProps<Settings, State>): JSX.Element {
  const { state, phase, work, t } = props;
  const busy = phase === "busy";
  return (
    <section class="stack">
      <h2>{t(say("Steer with a formula"))}</h2>
      {state?.formula && <pre class="snake-formula">{state.formula.text}</pre>}
      <div class="row">
        <button
          type="button"
          disabled={busy}
          onClick={() => void work(({ workbook }) => workbook.show(PILOT_SHEET))}
        >
          {t(say("Open the Pilot sheet"))}
        </button>
      </div>
      <Grader {...props} />

      <h3>{t(say("Challenges"))}</h3>
      <p class="hint">{t(say("The marks are for the Garden level without wrap-around."))}</p>
      {LADDER.map(({ title, task, formula, mark }, index) => (
        <details key={index}>
          <summary>{t(say("{number}. {title}: mark {mark}", { number: index + 1, title, mark }))}</summary>
          <div class="stack">
            <p>{t(task)}</p>
            <details class="snake-answer">
              <summary>{t(say("Show an answer"))}</summary>
              <pre class="snake-formula">{formula}</pre>
              <button
                type="button"
                disabled={busy}
                onClick={() => void work(({ workbook }) => putFormula(workbook, formula))}
              >
                {t(say("Put it on the Pilot sheet"))}
              </button>
            </details>
          </div>
        </details>
      ))}
    </section>
  );
}

/**
 * Excel translates a formula that an add-in writes, whereas a pasted one would need the user's own function
 * names and separators. A formula of the user's own is first copied below, as text.
 */
async function putFormula(workbook: PanelWorkbook, formula: string): Promise<void> {
  const readings = await workbook.read([PILOT_SHEET], { formula: FORMULA_READ });
  const last = String(readings.formula?.formulas[0] ?? "");
  const bare = (text: string): string => text.replace(/\s/g, "");
  const theirs = last !== "" && !LADDER.some((rung) => bare(rung.formula) === bare(last));
  const copy = { sheet: PILOT_SHEET.role, area: area("E11:E12"), values: [say("Your last formula"), last] };
  await workbook.rewrite({
    ...PILOT_SHEET,
    contents: { formulas: [{ area: ANSWER_CELL, formulas: [formula] }], patches: theirs ? [copy] : [] },
  });
  await workbook.show(PILOT_SHEET);
}
