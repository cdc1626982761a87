import type { JSX } from "preact";
import { say } from "../../../engine/message";
import type { Settings } from "../settings";
import type { State } from "../state";
import type { PanelProps, Working } from "../../../taskpane/shared/panel";
import { gradeOnSheets } from "./grade-on-sheets";
import { SEEDS } from "./grading";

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

  const run = async ({ workbook, signal, progress }: Working): Promise<void> => {
    const grade = await gradeOnSheets(workbook, {
      name: name.value.trim(),
      settings,
      look,
      signal,
      progress: (games) =>
        progress(
          games / SEEDS.length,
          say("Game {game} of {games}", { game: Math.floor(games) + 1, games: SEEDS.length }),
        ),
    });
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
