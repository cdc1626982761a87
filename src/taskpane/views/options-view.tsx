import type { JSX } from "preact";
import { say } from "../../engine/message";
import { CELL_SIZE } from "../model/preferences";
import { CheckUp } from "./check-up";
import { KeyBindings } from "./key-bindings";
import { RemoveSheets } from "./remove-sheets";
import type { ViewProps } from "./view";

export function OptionsView(props: ViewProps): JSX.Element {
  const { arcade, t } = props;
  const { preferences, slot } = arcade;
  const { cellSize, colourBlind, asInTheBook } = preferences.look;

  return (
    <>
      <section class="stack">
        <h2>{t(say("Look"))}</h2>
        <label class="field">
          {t(say("Snake's look"))}
          <select
            value={asInTheBook ? "book" : "arcade"}
            onChange={(event) => preferences.set({ asInTheBook: event.currentTarget.value === "book" })}
          >
            <option value="arcade">{t(say("Arcade"))}</option>
            <option value="book">{t(say("As in the book"))}</option>
          </select>
        </label>
        <label class="check">
          <input
            type="checkbox"
            checked={colourBlind}
            onChange={(event) => preferences.set({ colourBlind: event.currentTarget.checked })}
          />
          {t(say("Colour-blind-safe palette"))}
        </label>
        <label class="check">
          <input
            type="checkbox"
            checked={preferences.values.cellSize === undefined}
            onChange={(event) =>
              preferences.set({ cellSize: event.currentTarget.checked ? undefined : cellSize })
            }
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
          />
        </label>
        <p class="hint">{t(say("The sheet changes when a game starts or continues."))}</p>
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
