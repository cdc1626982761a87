import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { say } from "../../engine/message";
import { listenToKeys } from "../keys";
import { Display } from "./display";
import { GamePicker } from "./game-picker";
import { MainControls } from "./main-controls";
import { onDemand, type ViewProps } from "./view";
import "./cabinet.css";

const BelowCabinet = onDemand(async () => (await import("./below-cabinet")).BelowCabinet);
const Watching = onDemand(async () => (await import("./replay-field")).Watching);

const UNDO_WARNING = say(
  "Before you play here: the games add their own sheets and never touch yours, but playing clears Excel’s undo history, and co-authors will see it. A new workbook avoids both. Press Play to go ahead.",
);

/** The cabinet fits the smallest pane. All that may need scrolling lies below it. */
export function GameView(props: ViewProps): JSX.Element {
  const { arcade, t } = props;
  const { slot } = arcade;
  useEffect(() => listenToKeys(arcade), [arcade]);
  if (arcade.replays.watcher) return <Watching {...props} />;

  return (
    <>
      <div class="cabinet">
        <GamePicker {...props} />
        {slot ? <Display {...props} slot={slot} /> : <div class="display" />}
        <MainControls {...props} />
      </div>
      <div role="status" class="notices">
        {arcade.undoWarning.due && <p class="warning">{t(UNDO_WARNING)}</p>}
      </div>
      {slot && <BelowCabinet {...props} slot={slot} />}
    </>
  );
}
