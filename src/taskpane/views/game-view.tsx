import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { say } from "../../engine/message";
import { listenToKeys } from "../keys";
import { Display } from "./display";
import { GamePanel } from "./game-panel";
import { GamePicker } from "./game-picker";
import { MainControls } from "./main-controls";
import { KeyHelp, Pad } from "./pad";
import { onDemand, type SlotProps, type ViewProps } from "./view";
import "./cabinet.css";
import "./deck.css";

const BetweenGames = onDemand(async () => (await import("./between-games")).BetweenGames);
const Workshop = onDemand(async () => (await import("./workshop")).Workshop);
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

function BelowCabinet(props: SlotProps): JSX.Element {
  const { t, slot } = props;
  const { game, settings } = slot.setup;
  const notice = slot.snapshot.round?.status.notice;
  // A game that is played on the sheet needs its own buttons more than the pad.
  const toolsFirst = game.traits(settings).steering === "clicks";
  const tools = <GamePanel {...props} part="Tools" />;

  return (
    <>
      {toolsFirst && tools}
      <Deck {...props} />
      {!toolsFirst && tools}
      {/* It comes and goes during a game, so it stands below the buttons, which must not move under a finger. */}
      <div role="status" class="notices">
        {notice && <p class="notice">{t(notice)}</p>}
      </div>
      <Workshop {...props} />
    </>
  );
}

/** The pad and what stands there between games lie one over the other, so changing them moves nothing else. */
function Deck(props: SlotProps): JSX.Element {
  const { snapshot, setup } = props.slot;
  const { state } = snapshot;
  const resting =
    state.phase === "paused"
      ? state.reason !== "step"
      : state.phase === "preparing"
        ? state.purpose === "redraw"
        : state.phase === "idle" || state.phase === "over";
  const steered = !resting && setup.game.controls(setup.settings).length > 0;
  return (
    <div class="deck" data-steered={steered}>
      <div class="steering">
        <Pad {...props} />
        <KeyHelp {...props} />
      </div>
      <div class="between-games">
        <BetweenGames {...props} />
      </div>
    </div>
  );
}
