import type { JSX } from "preact";
import { say } from "../../engine/message";
import { backToMainButton } from "../views/main-controls";
import type { ViewProps } from "../views/view";
import { PlayerForm } from "./player-form";
import { Waiting } from "./waiting";

export function AfterGame(props: ViewProps): JSX.Element {
  const { arcade, t } = props;
  const { scores } = arcade;
  const { latest, record } = scores;
  // The pane has shown every mark that the game itself gave.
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
