import { type Area, type Cell, contains } from "../../engine/grid";
import { boardSize, type Settings } from "./settings";

/** Where things lie on the sheet, in cells. A numbered tile is one cell, a picture's tile a block of them. */
export interface Layout {
  readonly sheet: string;
  readonly size: number;
  readonly cellsPerTile: number;
  readonly board: Area;
  readonly frame: Area;
  readonly moves: Counter;
  readonly seconds: Counter;
  readonly caption: Area;
}

interface Counter {
  readonly label: Area;
  readonly value: Area;
}

export const NUMBERS_SHEET = "puzzle.board";
export const MOSAIC_SHEET = "puzzle.mosaic";

const CORNER: Cell = { row: 5, column: 3 };

/** Cells along a picture's side, give or take: enough to know a face, and few enough for one request. */
const MOSAIC_SIDE = 48;

export function layout(settings: Settings): Layout {
  const size = boardSize(settings);
  const isPicture = settings.picture !== "none";
  const cellsPerTile = isPicture ? Math.round(MOSAIC_SIDE / size) : 1;
  const side = size * cellsPerTile;
  const half = Math.floor(side / 2);
  const strip = (row: number, offset: number, columns: number): Area => ({
    row,
    column: CORNER.column + offset,
    rows: 1,
    columns,
  });
  const counter = (offset: number): Counter => ({
    label: strip(2, offset, half),
    value: strip(3, offset, half),
  });
  return {
    sheet: isPicture ? MOSAIC_SHEET : NUMBERS_SHEET,
    size,
    cellsPerTile,
    board: { ...CORNER, rows: side, columns: side },
    frame: { row: 2, column: CORNER.column - 1, rows: side + 4, columns: side + 2 },
    moves: counter(0),
    seconds: counter(side - half),
    caption: strip(CORNER.row + side, 0, side),
  };
}

/** The place on the board that a cell belongs to, if any. */
export function placeAt(settings: Settings, cell: Cell): number | undefined {
  const { board, size, cellsPerTile } = layout(settings);
  if (!contains(board, cell)) return undefined;
  const row = Math.floor((cell.row - board.row) / cellsPerTile);
  return row * size + Math.floor((cell.column - board.column) / cellsPerTile);
}
