import type { JSX } from "preact";
import { say } from "../../../engine/message";
import type { Settings } from "../settings";
import type { State } from "../state";
import type { PanelProps, Working } from "../../../taskpane/shared/panel";
import { gradeOnSheets } from "./grade-on-sheets";

const NAME = "snake.grading";

export function Grader({
  settings,
  look,
  phase,
  work,
  kept,
  notify,
  t,
}: PanelProps<Settings, State>): JSX.Element {
  const name = kept("snake.name", "");

  const run = async (working: Working): Promise<void> => {
    const grade = await gradeOnSheets(working, { name: name.value.trim(), settings, look, t });
    notify(
      grade
        ? say("Your mark is {mark}. It is in the table of grades.", { mark: grade.mark })
        : say("Grading was cancelled."),
    );
  };

  return (
    <div class="stack">
      <label class="field">
        {t(say("Name for the table of grades"))}
        <input
          type="text"
          maxLength={40}
          value={name.value}
          onInput={(event) => (name.value = event.currentTarget.value)}
        />
      </label>
      <div class="row">
        <button
          type="button"
          aria-disabled={phase === "busy"}
          onClick={() => void work(run, { name: NAME, title: say("Grading your formula") })}
        >
          {t(say("Grade my formula"))}
        </button>
      </div>
    </div>
  );
}
