import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { say } from "../../engine/message";
import { CELL_SIZE } from "../model/preferences";
import { showLook } from "../model/show-look";
import { CheckUp } from "./check-up";
import { KeyBindings } from "./key-bindings";
import { RemoveSheets } from "./remove-sheets";
import type { ViewProps } from "./view";

export function OptionsView(props: ViewProps): JSX.Element {
  const { arcade, t } = props;
  const { preferences, slot } = arcade;
  const { cellSize, colourBlind, asInTheBook } = preferences.look;
  const [sampled, setSampled] = useState(false);
  const change: typeof preferences.set = (changes) => {
    preferences.set(changes);
    void showLook(arcade, sampled);
  };

  return (
    <>
      <section class="stack">
        <h2>{t(say("Look"))}</h2>
        <label class="field">
          {t(say("Snake’s look"))}
          <select
            value={asInTheBook ? "book" : "arcade"}
            onChange={(event) => change({ asInTheBook: event.currentTarget.value === "book" })}
          >
            <option value="arcade">{t(say("Arcade"))}</option>
            <option value="book">{t(say("As in the book"))}</option>
          </select>
        </label>
        <label class="check">
          <input
            type="checkbox"
            checked={colourBlind}
            onChange={(event) => change({ colourBlind: event.currentTarget.checked })}
          />
          {t(say("Colour-blind-safe palette"))}
        </label>
        <label class="check">
          <input
            type="checkbox"
            checked={preferences.values.cellSize === undefined}
            onChange={(event) => change({ cellSize: event.currentTarget.checked ? undefined : cellSize })}
          />
          {t(say("Size the cells to suit the screen"))}
        </label>
        <label class="field">
          {t(say("Cell size: {points} pt", { points: cellSize }))}
          <input
            type="range"
            min={CELL_SIZE.least}
            max={CELL_SIZE.most}
            step={CELL_SIZE.step}
            value={cellSize}
            onInput={(event) => preferences.set({ cellSize: event.currentTarget.valueAsNumber })}
            onChange={() => void showLook(arcade, sampled)}
          />
        </label>
        <button
          onClick={() => {
            setSampled(true);
            void showLook(arcade, true);
          }}
        >
          {t(say("Show the board"))}
        </button>
        <p class="hint">
          {t(
            say(
              "See whether it fits, and change the size until it does. Like a game, this clears the undo history.",
            ),
          )}
        </p>
        <label class="check">
          <input
            type="checkbox"
            checked={preferences.values.rightToLeft === true}
            onChange={(event) => preferences.set({ rightToLeft: event.currentTarget.checked })}
          />
          {t(say("My sheets run from right to left (swaps Left and Right)"))}
        </label>
      </section>
      {slot && <KeyBindings {...props} setup={slot.setup} />}
      <CheckUp {...props} />
      <RemoveSheets {...props} />
      {document.documentElement.lang !== "en" && (
        <p class="hint">{t(say("This translation is model-translated, and may have mistakes."))}</p>
      )}
    </>
  );
}
