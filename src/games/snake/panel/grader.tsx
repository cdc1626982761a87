import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { type Message, say } from "../../../engine/message";
import type { Settings } from "../settings";
import type { State } from "../state";
import type { PanelProps } from "../../../taskpane/shared/panel";
import { gradeOnSheets } from "./grade-on-sheets";
import { SEEDS } from "./grading";

export function Grader({
  settings,
  look,
  phase,
  workbook,
  work,
  t,
}: PanelProps<Settings, State>): JSX.Element {
  const [name, setName] = useState("");
  const [games, setGames] = useState<number>();
  const [result, setResult] = useState<Message>();
  const running = useRef<AbortController | undefined>(undefined);
  useEffect(() => () => running.current?.abort(), []);

  const run = async (): Promise<void> => {
    const { signal } = (running.current = new AbortController());
    setResult(undefined);
    setGames(0);
    try {
      const grade = await gradeOnSheets(workbook, {
        name: name.trim(),
        settings,
        look,
        signal,
        progress: setGames,
      });
      setResult(
        grade
          ? say("Your mark is {mark}. It is in the table of grades.", { mark: grade.mark })
          : say("Grading was cancelled."),
      );
    } finally {
      setGames(undefined);
    }
  };

  // One button both starts and cancels, so the keyboard's focus has somewhere to stay.
  const grading = games !== undefined;
  return (
    <div class="stack">
      <label class="field">
        {t(say("Name for the table of grades"))}
        <input
          type="text"
          maxLength={40}
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </label>
      <div class="row">
        <button
          type="button"
          disabled={phase === "busy" && !grading}
          onClick={() => (grading ? running.current?.abort() : void work(run))}
        >
          {t(grading ? say("Cancel") : say("Grade my formula"))}
        </button>
        {grading && <progress aria-label={t(say("Games graded"))} max={SEEDS.length} value={games} />}
      </div>
      <p role="status">
        {grading
          ? t(say("Game {game} of {games}", { game: Math.floor(games) + 1, games: SEEDS.length }))
          : result && t(result)}
      </p>
    </div>
  );
}
