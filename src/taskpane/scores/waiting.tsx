import type { JSX } from "preact";
import { say } from "../../engine/message";
import type { ViewProps } from "../views/view";
import "./scores.css";

/** Unlike the alert, it stays for as long as a score waits. */
export function Waiting({ arcade: { scores, messages }, t }: ViewProps): JSX.Element | null {
  const { problem, waitingCount: count } = scores;
  if (!problem || count === 0) return null;
  return (
    <div class="notice waiting-scores">
      <div>
        <p>{t(say("Scores waiting to be written: {count}", { count }))}</p>
        {messages.alert !== problem && <p class="hint">{t(problem)}</p>}
      </div>
      <button onClick={() => void scores.write()}>{t(say("Try again"))}</button>
    </div>
  );
}
