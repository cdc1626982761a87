import { cellAt } from "../../../src/engine/grid";
import { completeSettings } from "../../../src/engine/settings";
import { puzzle } from "../../../src/games/puzzle";
import { layout } from "../../../src/games/puzzle/layout";

export const LOOK = { cellSize: 12, colourBlind: false };

export function begin(given = {}, seed = 1, readings = {}) {
  return puzzle.start(completeSettings(puzzle.settings, given), seed, readings);
}

export const after = (state, ...inputs) => inputs.reduce(puzzle.step, state);

export const TICK = { kind: "tick" };
export const press = (control) => ({ kind: "press", control });
export const command = (name, numbers?) => ({ kind: "command", name, numbers });

/** A click on the last cell of a place, which in a picture is not the one with the number. */
export function click(state, place) {
  const { board, size, cellsPerTile } = layout(state.settings);
  const { row, column } = cellAt({ row: 1, column: 1, rows: size, columns: size }, place);
  return {
    kind: "click",
    cell: { row: board.row + row * cellsPerTile - 1, column: board.column + column * cellsPerTile - 1 },
  };
}

/** The patch that shows the tiles. */
export const shown = (state, look = LOOK) => puzzle.draw(state, look).patches[0];
