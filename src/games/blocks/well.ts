import type { Cell } from "../../engine/grid";
import { boundsOf, cellsOf, type Piece, shapeOf, type Shapes, shifted } from "./pieces";

/** One string a row, from the top. A cell is `EMPTY`, or the kind of the piece that filled it. */
export type Well = readonly string[];

export const EMPTY = ".";

/**
 * Rows above the sheet's first, where pieces enter and have room to turn. Whatever locks there comes
 * down into view again. The tallest piece that a code can describe has nine rows.
 */
export const HIDDEN_ROWS = 10;

/** `rows` at the bottom of a well, with empty ones above them. */
export function wellOf(size: { width: number; height: number }, rows: readonly string[] = []): Well {
  const above = HIDDEN_ROWS + size.height - rows.length;
  return [...new Array<string>(above).fill(EMPTY.repeat(size.width)), ...rows];
}

export function isEmpty(row: string): boolean {
  return /^\.*$/.test(row);
}

/** The rows from the highest filled cell down. */
export function stackOf(well: Well): readonly string[] {
  const top = well.findIndex((row) => !isEmpty(row));
  return top < 0 ? [] : well.slice(top);
}

/** Walls, floor and ceiling are not free. */
export function isFree(well: Well, row: number, column: number): boolean {
  return isOpen(well[row] ?? "", column);
}

/** The bounds are tested first because reading past a string's end is slow, and the pilot asks very often. */
export function isOpen(row: string, column: number): boolean {
  return column >= 0 && column < row.length && row[column] === EMPTY;
}

export function fits(well: Well, shapes: Shapes, piece: Piece): boolean {
  return shapeOf(shapes, piece.kind, piece.turn).every(({ row, column }) =>
    isFree(well, piece.row + row, piece.column + column),
  );
}

/** Where the piece comes to rest. It tests every row on the way, so an overhang stops it. */
export function landing(well: Well, shapes: Shapes, piece: Piece): Piece {
  let rows = 0;
  while (fits(well, shapes, shifted(piece, rows + 1, 0))) rows++;
  return shifted(piece, rows, 0);
}

/**
 * A new piece, in the middle just above the well. It comes down one row at once if it can. It comes
 * fully into view only through empty rows, so that it never loses the chance to pass over the stack.
 */
export function entering(well: Well, shapes: Shapes, kind: number, width: number): Piece {
  const { top, left, rows, columns } = boundsOf(shapeOf(shapes, kind, 0));
  const above = {
    kind,
    turn: 0,
    row: HIDDEN_ROWS - rows - top,
    column: Math.floor((width - columns) / 2) - left,
  };
  if (!fits(well, shapes, above) || !fits(well, shapes, shifted(above, 1, 0))) return above;
  const open = well.slice(0, HIDDEN_ROWS + rows).every(isEmpty);
  return shifted(above, open ? rows : 1, 0);
}

export interface Settled {
  readonly well: Well;
  /** Where the piece lay before any row went. */
  readonly cells: readonly Cell[];
  /** The rows that it completed. */
  readonly full: readonly number[];
}

/** Makes the piece part of the well, and takes out the rows that it completes. */
export function settle(well: Well, shapes: Shapes, piece: Piece): Settled {
  const cells = cellsOf(shapes, piece);
  const rows = [...well];
  const full: number[] = [];
  for (const { row, column } of cells) {
    const before = rows[row] ?? "";
    const after = before.slice(0, column) + String(piece.kind) + before.slice(column + 1);
    rows[row] = after;
    if (!after.includes(EMPTY)) full.push(row);
  }
  // From the top down, so that taking one out leaves those below it where they were.
  for (const row of full.sort((a, b) => a - b)) {
    const [gone = ""] = rows.splice(row, 1);
    rows.unshift(EMPTY.repeat(gone.length));
  }
  return { well: rows, cells, full };
}
