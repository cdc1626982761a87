import { type Board, neighboursOf, NONE } from "./board";

/*
 * On an open board with even sides the snake keeps to one-way lanes. Rows run left and right in turn, and
 * columns down and up, so a cell has two exits at most:
 *
 *     ← ← ← ←     ↓ ↑ ↓ ↑
 *     → → → →     ↓ ↑ ↓ ↑
 *
 * Traffic then circles round every second grid point, as on a roundabout, and each cell touches two such
 * points: the middle of its 2 x 2 block, and a corner of that block. We call them posts, and count the whole
 * frame as one post. A move keeps one of the cell's posts and swaps the other, as if it tied a string from
 * the old post to the new. So the snake leaves a string of middles on one side, and of corners on the other.
 *
 * While neither string has a loop, the middles' string can be extended to a tree that joins all middles
 * without crossing the corners' string. The way round that tree passes through every cell once, and the body
 * lies on it. Such a snake is untangled: it could eat at every step and still fill the board.
 */

/** An exit is `2 * cell + side`. Side 0 swaps the corner post, side 1 the middle one. */
export interface Lanes {
  readonly cells: number;
  readonly neighbours: Int32Array;
  /** By exit: the cell that it leads to. */
  readonly next: Int32Array;
  /** By `2 * cell + side`: the cell whose exit on that side leads here. */
  readonly previous: Int32Array;
  /** By `2 * cell + side`: the post on that side. Posts are numbered below `cells`. */
  readonly posts: Int32Array;
}

/** The lanes can run either way round. These run the way of the snake's last move. */
export function lanesFor(board: Board): Lanes {
  const { width, height, body } = board;
  const cells = width * height;
  // The lanes never cross the frame, even where the snake may: the argument above needs a flat board.
  const neighbours = neighboursOf({ ...board, wrap: false });
  const next = new Int32Array(2 * cells);
  const previous = new Int32Array(2 * cells).fill(NONE);
  const posts = new Int32Array(2 * cells);
  for (let cell = 0; cell < cells; cell++) {
    const column = cell % width;
    const row = (cell - column) / width;
    const outOfBlock = (row + column) % 2 === 0 ? 1 : 0;
    next[2 * cell + outOfBlock] = neighbours[4 * cell + (row % 2 === 1 ? 0 : 1)]!;
    next[2 * cell + 1 - outOfBlock] = neighbours[4 * cell + (column % 2 === 0 ? 2 : 3)]!;
    // A post takes the number of the cell below and to the right of it. That leaves 0 for the frame.
    const atFrame = row === 0 || column === 0 || row === height - 1 || column === width - 1;
    posts[2 * cell] = atFrame ? 0 : (row + (row % 2)) * width + column + (column % 2);
    posts[2 * cell + 1] = (row | 1) * width + (column | 1);
  }
  for (let exit = 0; exit < 2 * cells; exit++) {
    if (next[exit] !== NONE) previous[2 * next[exit]! + (exit % 2)] = exit >> 1;
  }
  const lanes = { cells, neighbours, next, previous, posts };
  const backwards = body.length > 1 && exitBetween(lanes, body.at(-2)!, body.at(-1)!) === NONE;
  return backwards ? { ...lanes, next: previous, previous: next } : lanes;
}

/** `NONE` if that move is against the lanes. */
export function exitBetween({ next }: Lanes, from: number, to: number): number {
  if (next[2 * from] === to) return 2 * from;
  return next[2 * from + 1] === to ? 2 * from + 1 : NONE;
}
