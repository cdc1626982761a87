import type { JSX } from "preact";
import { say } from "../../engine/message";
import { backToMainButton } from "./main-controls";
import type { ViewProps } from "./view";

const LONGEST_NAME = 60;

/** What follows a game: a name for a record, or another try at a score that Excel refused. */
export function RecordForm({ arcade, t }: ViewProps): JSX.Element | null {
  const { scores, preferences } = arcade;
  if (scores.problem)
    return <button onClick={() => void scores.write()}>{t(say("Try again to save the score"))}</button>;
  if (!scores.record) return null;

  const onSubmit = (event: SubmitEvent): void => {
    event.preventDefault();
    const player = new FormData(event.target as HTMLFormElement).get("player") as string;
    if (player.length > LONGEST_NAME) {
      return arcade.messages.report(say("A name has at most {most} characters.", { most: LONGEST_NAME }));
    }
    arcade.messages.report(undefined);
    preferences.set({ player });
    void scores.nameRecord(player);
    backToMainButton();
  };

  return (
    <form class="notice record" onSubmit={onSubmit}>
      <label for="player">{t(say("A new record! Your name"))}</label>
      <input id="player" name="player" autocomplete="off" defaultValue={scores.record.score.player} />
      <button>{t(say("Save name"))}</button>
    </form>
  );
}
