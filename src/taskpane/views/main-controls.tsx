import type { JSX } from "preact";
import { type Message, say } from "../../engine/message";
import type { SessionState } from "../../engine/session/state";
import type { Arcade } from "../model/arcade";
import { CELL_SIZE } from "../model/preferences";
import type { ViewProps } from "./view";

const PLAY = say("Play");
const PAUSE = say("Pause");
const RESUME = say("Resume");

/** For a button that goes away, or starts a game from far down the pane, out of sight of the score and the pad. */
export function backToMainButton(): void {
  document.querySelector<HTMLElement>(".main-controls button")?.focus();
  scrollTo(0, 0);
}

/** The main button, the way out of a game, and the game's figures. Both buttons always keep their places. */
export function MainControls({ arcade, t }: ViewProps): JSX.Element {
  const { phase, slot } = arcade;
  const { state, round } = slot?.snapshot ?? {};
  const label = mainLabel(state);
  const [secondLabel, act] = secondAction(arcade, label);
  // A truly disabled button would drop the focus, and the keys with it.
  const busy = phase === "busy";

  return (
    <>
      <div class="main-controls">
        <button class="primary" aria-disabled={busy} onClick={() => void arcade.toggle()}>
          {t(label)}
        </button>
        <button
          aria-disabled={busy || !act}
          onClick={() => {
            if (busy || !act) return;
            backToMainButton();
            act();
          }}
        >
          {t(secondLabel)}
        </button>
      </div>
      {round && (
        <dl class="figures">
          {round.status.figures.map(({ label, value }) => (
            <div key={label.text}>
              <dt>{t(label)}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      )}
    </>
  );
}

/** Excel does not say how much of the sheet is in view, so the player can put it right during any pause. */
export function BoardSize({ arcade, t }: ViewProps): JSX.Element | null {
  if (mainLabel(arcade.slot?.snapshot.state) !== RESUME) return null;
  const { cellSize } = arcade.preferences.look;
  const button = (label: Message, size: number): JSX.Element => {
    const possible = size >= CELL_SIZE.least && size <= CELL_SIZE.most;
    const resize = (): void => {
      arcade.preferences.set({ cellSize: size });
      arcade.redraw();
    };
    return (
      <button aria-disabled={!possible} onClick={() => possible && resize()}>
        {t(label)}
      </button>
    );
  };
  return (
    <div class="row" role="group" aria-label={t(say("Size of the board"))}>
      {button(say("Smaller"), cellSize - CELL_SIZE.step)}
      {button(say("Larger"), cellSize + CELL_SIZE.step)}
    </div>
  );
}

function mainLabel(state: SessionState | undefined): Message {
  if (state?.phase === "preparing") return state.purpose === "start" ? PLAY : RESUME;
  if (state?.phase === "running" || state?.phase === "countdown") return PAUSE;
  return state?.phase === "paused" ? RESUME : PLAY;
}

function secondAction(arcade: Arcade, main: Message): [Message, (() => void)?] {
  const { slot } = arcade;
  if (slot?.hidesGame) return [say("Back to saved game"), () => arcade.backToUnfinished()];
  if (main === RESUME) return [say("Abandon"), () => void arcade.abandon()];
  return [say("End game"), main === PAUSE ? () => void arcade.request("quit") : undefined];
}
