import fc from "fast-check";
import { area, contains, indexOf } from "../../../src/engine/grid";
import { inEnglish } from "../../../src/engine/message";
import { completeSettings } from "../../../src/engine/settings";
import { blocks } from "../../../src/games/blocks";
import { MOVES } from "../../../src/games/blocks/controls";
import { cellsOf } from "../../../src/games/blocks/pieces";
import { enter } from "../../../src/games/blocks/state";
import { STANDARD_TABLE, TABLE_READS } from "../../../src/games/blocks/table";
import { HIDDEN_ROWS, stackOf, wellOf } from "../../../src/games/blocks/well";
import { wordsFor } from "../../../src/games/blocks/words";

export const LOOK = { cellSize: 9, colourBlind: false };
export const [T, L, J, S, Z, O, I] = [0, 1, 2, 3, 4, 5, 6];

/** The standard table as Excel would give it, with `edits` such as { AG9: 11020406, Z1: "#FF0000" }. */
export function tableWith(edits = {}) {
  const standard = { ...STANDARD_TABLE, counts: [0, 1, 2, 3, 4] };
  return Object.fromEntries(
    Object.entries(TABLE_READS).map(([key, read]) => {
      const cells = [...standard[key]];
      for (const [address, content] of Object.entries(edits)) {
        if (contains(read.area, area(address))) cells[indexOf(read.area, area(address))] = content;
      }
      return [key, { fills: [], values: [], formulas: [], [read.what[0]]: cells }];
    }),
  );
}

export function begin(settings = {}, seed = 1, edits = {}) {
  return blocks.start(completeSettings(blocks.settings, settings), seed, tableWith(edits));
}

/** The game with this kind entering, above `stack` if one is given. In a stack, # is a filled cell. */
export function given(state, kind, stack?, progress = {}) {
  const well = stack
    ? wellOf(
        state.settings,
        stack.map((row) => row.replaceAll("#", "5")),
      )
    : state.progress.well;
  return enter(state, { ...state.progress, well, kind, ...progress });
}

/** Plays a script: "left" taps a control, "+left" and "-left" hold and release it, and a number waits that long. */
export function play(state, script) {
  let next = state;
  for (const word of script.split(" ")) {
    if (/^\d+$/.test(word)) {
      for (let time = 0; time < Number(word); time += blocks.tickLength(next))
        next = blocks.step(next, { kind: "tick" });
      continue;
    }
    const control = word.replace(/^[+-]/, "");
    if (word[0] !== "-") next = blocks.step(next, { kind: "press", control });
    if (word[0] !== "+") next = blocks.step(next, { kind: "release", control });
  }
  return next;
}

/** The falling piece's cells as the sheet names them, in reading order. Rows above the sheet count 0, -1... */
export function pieceAt(state) {
  return cellsOf(state.shapes, state.fall.piece)
    .sort((a, b) => a.row - b.row || a.column - b.column)
    .map(({ row, column }) => `${"EFGHIJKLMNOPQR"[column]}${row - HIDDEN_ROWS + 1}`)
    .join(" ");
}

export const stack = (state) => stackOf(state.progress.well).map((row) => row.replace(/\d/g, "#"));
export const score = (state) => blocks.status(state).score;
export const words = (state) => wordsFor(state).map(inEnglish);

/** Any words for `play`, with enough taps and drops among them to build a stack. */
export const anyWords = (most) =>
  fc.array(
    fc.oneof(
      { weight: 6, arbitrary: fc.constantFrom(...MOVES) },
      { weight: 2, arbitrary: fc.constantFrom("+left", "-left", "+right", "-right", "+down", "-down") },
      { weight: 2, arbitrary: fc.constantFrom("10", "60", "200", "600") },
    ),
    { maxLength: most, size: "max" },
  );

/** Narrow wells are common, because there chance alone clears rows. */
export const anySettings = fc.record({
  rules: fc.constantFrom("modern", "article"),
  width: fc.constantFrom(4, 4, 5, 10, 14),
  height: fc.constantFrom(10, 20, 30),
  level: fc.constantFrom(1, 12, 20),
  repeat: fc.constantFrom(0, 30),
  soft: fc.constantFrom(0, 30),
});
