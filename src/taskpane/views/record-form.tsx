import type { JSX } from "preact";
import { say } from "../../engine/message";
import { PlayerForm } from "../scores/player-form";
import { Waiting } from "../scores/waiting";
import { backToMainButton } from "./main-controls";
import type { ViewProps } from "./view";

/** What follows a game: who played it, a name for a record, and any score that is still waiting. */
export function RecordForm(props: ViewProps): JSX.Element {
  const { arcade, t } = props;
  const { scores } = arcade;
  const { latest, record } = scores;
  // The only mark that the game itself does not give is that of a deal whose solution was seen.
  const repeated = latest?.score.marks && arcade.slot?.snapshot.round?.status.marks.length === 0;
  return (
    <>
      {latest && (
        <PlayerForm
          {...props}
          key={latest.id}
          player={latest.score.player}
          label={record ? say("A new record! Your name") : say("Played by")}
          isRecord={record !== undefined}
          onName={(player) => void scores.rename(player)}
          onSave={(player) => {
            void scores.nameRecord(player);
            backToMainButton();
          }}
        />
      )}
      {repeated && <p class="hint">{t(say("Solve has shown this deal, so it sets no record."))}</p>}
      <Waiting {...props} />
    </>
  );
}
