/** Every cell is an index in reading order, from 0. The frame round the board is not listed. */
export interface Board {
  readonly width: number;
  readonly height: number;
  readonly wrap: boolean;
  readonly obstacles: readonly number[];
  /** Tail first, head last. */
  readonly body: readonly number[];
  readonly foods: readonly number[];
}

/** In a table of cells or of places in the body: there is none. */
export const NONE = -1;

/** Four entries a cell: what lies right of it, left, below and above. `NONE` is the frame or an obstacle. */
export function neighboursOf({ width, height, wrap, obstacles }: Board): Int32Array {
  const cells = width * height;
  const neighbours = new Int32Array(4 * cells);
  for (let cell = 0; cell < cells; cell++) {
    const column = cell % width;
    neighbours[4 * cell] = column < width - 1 ? cell + 1 : wrap ? cell - column : NONE;
    neighbours[4 * cell + 1] = column > 0 ? cell - 1 : wrap ? cell + width - 1 : NONE;
    neighbours[4 * cell + 2] = cell + width < cells ? cell + width : wrap ? column : NONE;
    neighbours[4 * cell + 3] = cell >= width ? cell - width : wrap ? cell + cells - width : NONE;
  }
  if (obstacles.length === 0) return neighbours;
  const blocked = marked(cells, obstacles);
  return neighbours.map((cell) => (cell !== NONE && blocked[cell] ? NONE : cell));
}

/** A table with 1 for each of the given cells. */
export function marked(size: number, cells: readonly number[]): Uint8Array {
  const table = new Uint8Array(size);
  for (const cell of cells) table[cell] = 1;
  return table;
}

export function sameCells(first: readonly number[], second: readonly number[]): boolean {
  return first.length === second.length && first.every((cell, index) => cell === second[index]);
}
