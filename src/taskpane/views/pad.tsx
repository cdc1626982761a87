import type { JSX } from "preact";
import type { GameSetup } from "../../engine/game-code";
import { say } from "../../engine/message";
import { keyName } from "../keys";
import type { ViewProps } from "./view";

/** A click that comes from a keyboard or a screen reader holds its control for this long. */
const TAP = 80;

/** The touch buttons, and beside them the keys that do the same. */
export function Pad({ arcade, t, setup }: ViewProps & { setup: GameSetup }): JSX.Element {
  const controls = arcade.preferences.controls(setup.game, setup.settings);
  const live = arcade.phase === "running" || arcade.phase === "countdown";
  const send = (kind: "press" | "release", control: string): void => arcade.send({ kind, control });

  return (
    <div class="steering">
      {controls.length > 0 && (
        <div class="pad" role="group" aria-label={t(say("Touch controls"))}>
          {controls.map(({ id, label, button }) => (
            <button
              key={id}
              aria-label={t(label)}
              title={t(label)}
              disabled={!live}
              style={{ gridRow: button.row, gridColumn: button.column }}
              onPointerDown={(event) => {
                event.preventDefault(); // The focus stays on the main button, which is never disabled.
                event.currentTarget.setPointerCapture(event.pointerId);
                send("press", id);
              }}
              onLostPointerCapture={() => send("release", id)}
              onClick={({ detail }) => {
                if (detail > 0) return;
                send("press", id);
                setTimeout(() => send("release", id), TAP);
              }}
            >
              {button.symbol}
            </button>
          ))}
        </div>
      )}
      <ul class="key-help" aria-label={t(say("Keys"))}>
        {[...controls, ...ALWAYS].map(({ label, keys }) => (
          <li key={label.text}>
            {keys.map((code) => (
              <kbd key={code}>{keyName(code)}</kbd>
            ))}
            {t(label)}
          </li>
        ))}
      </ul>
    </div>
  );
}

const ALWAYS = [
  { label: say("Pause"), keys: ["P"] },
  { label: say("End game"), keys: ["Esc"] },
];
