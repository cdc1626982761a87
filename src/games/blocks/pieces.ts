import type { Cell } from "../../engine/grid";

/** Four cells, as offsets from the piece's own origin. Rows grow downward. */
export type Shape = readonly Cell[];

/** By kind, then by turn. */
export type Shapes = readonly (readonly Shape[])[];

/** A piece in the well. `row` and `column` are those of its origin. */
export interface Piece extends Cell {
  readonly kind: number;
  readonly turn: number;
}

/** Each kind as it enters, in the square that it turns in. The article's table has the same order. */
const PICTURES = [
  [".#.", "###", "..."],
  ["..#", "###", "..."],
  ["#..", "###", "..."],
  [".##", "##.", "..."],
  ["##.", ".##", "..."],
  ["##", "##"],
  ["....", "####", "....", "...."],
];

export const KINDS = PICTURES.map((_, kind) => kind);
export const TURNS = 4;
export const T_KIND = 0;
const I_KIND = 6;

export const MODERN_SHAPES: Shapes = PICTURES.map((picture) => {
  let shape = picture.flatMap((line, row) =>
    [...line].flatMap((mark, column) => (mark === "#" ? [{ row, column }] : [])),
  );
  const turns = [shape];
  while (turns.length < TURNS) {
    shape = shape.map(({ row, column }) => ({ row: column, column: picture.length - 1 - row }));
    turns.push(shape);
  }
  return turns;
});

/** Rows down, then columns to the right. */
export type Kick = readonly [number, number];

// The Super Rotation System: where to try a piece after a clockwise turn from turn 0, 1, 2 and 3.
// The O needs no table of its own, because its first try always fits.
// prettier-ignore
const KICKS: readonly (readonly Kick[])[] = [
  [[0, 0], [0, -1], [-1, -1], [2, 0], [2, -1]],
  [[0, 0], [0, 1], [1, 1], [-2, 0], [-2, 1]],
  [[0, 0], [0, 1], [-1, 1], [2, 0], [2, 1]],
  [[0, 0], [0, -1], [1, -1], [-2, 0], [-2, -1]],
];
// prettier-ignore
const I_KICKS: readonly (readonly Kick[])[] = [
  [[0, 0], [0, -2], [0, 1], [1, -2], [-2, 1]],
  [[0, 0], [0, -1], [0, 2], [-2, -1], [1, 2]],
  [[0, 0], [0, 2], [0, -1], [-1, 2], [2, -1]],
  [[0, 0], [0, 1], [0, -2], [2, 1], [-1, -2]],
];

/** The last try, which alone moves a T far enough to make any spin a full one. */
export const LAST_KICK = 4;

export function turnAfter(turn: number, way: 1 | -1): number {
  return (turn + way + TURNS) % TURNS;
}

/** Turning back undoes the clockwise turn that leads here, so it tries that turn's kicks reversed. */
export function kicksOf({ kind, turn }: Piece, way: 1 | -1): readonly Kick[] {
  const clockwise = (kind === I_KIND ? I_KICKS : KICKS)[way === 1 ? turn : turnAfter(turn, way)] ?? [];
  return clockwise.map(([rows, columns]) => [rows * way, columns * way]);
}

export function shapeOf(shapes: Shapes, kind: number, turn: number): Shape {
  const shape = shapes[kind]?.[turn];
  if (!shape) throw new Error(`There is no piece ${kind} with turn ${turn}`);
  return shape;
}

export function cellsOf(shapes: Shapes, piece: Piece): Cell[] {
  return shapeOf(shapes, piece.kind, piece.turn).map(({ row, column }) => ({
    row: piece.row + row,
    column: piece.column + column,
  }));
}

export function shifted(piece: Piece, rows: number, columns: number): Piece {
  return { kind: piece.kind, turn: piece.turn, row: piece.row + rows, column: piece.column + columns };
}

/** The smallest rectangle around some cells. */
export function boundsOf(cells: Shape): { top: number; left: number; rows: number; columns: number } {
  const rows = cells.map(({ row }) => row);
  const columns = cells.map(({ column }) => column);
  const top = Math.min(...rows);
  const left = Math.min(...columns);
  return { top, left, rows: Math.max(...rows) - top + 1, columns: Math.max(...columns) - left + 1 };
}
