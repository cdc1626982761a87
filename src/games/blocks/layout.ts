import { type Area, area } from "../../engine/grid";
import { type Settings, TALLEST } from "./settings";

export const BOARD = "blocks.board";

/** All that lies left of the article's table, down to the floor of the deepest well. */
export const SCREEN: Area = { ...area("A1:X1"), rows: TALLEST + 1 };

/** A piece on show: four cells by two holds any of the seven. */
const TRAY = { rows: 2, columns: 4 };
export const PIECES_SHOWN = 5;

// Left of the well. Each line of text is four cells merged, because a number never spills into its neighbours.
export const HOLD_CAPTION = area("A1:D1");
export const HOLD_TRAY: Area = { row: 2, column: 1, ...TRAY };
/** A caption and its figure, four times. */
export const FIGURES = area("A6:D13");
export const WORDS = area("A15:D19");

export interface Layout {
  /** E1:N20, unless the settings say otherwise. */
  readonly well: Area;
  readonly nextCaption: Area;
  readonly nextTrays: readonly Area[];
  /** The well with its floor, and the displays on both sides. */
  readonly cabinet: Area;
}

export function layoutOf({ width, height, rules }: Settings): Layout {
  const well = { ...area("E1"), rows: height, columns: width };
  const wall = well.column + width;
  return {
    well,
    nextCaption: { row: 1, column: wall + 1, rows: 1, columns: TRAY.columns },
    nextTrays: Array.from({ length: PIECES_SHOWN }, (_, place) => ({
      row: 2 + 3 * place,
      column: wall + 1,
      ...TRAY,
    })),
    cabinet: {
      row: 1,
      column: 1,
      rows: Math.max(height, WORDS.row + WORDS.rows) + 1,
      columns: rules === "modern" ? wall + TRAY.columns + 1 : wall,
    },
  };
}

/** One row of an area. */
export function lineOf(lines: Area, line: number): Area {
  return { ...lines, row: lines.row + line, rows: 1 };
}
