import { type Board, type Direction, OPPOSITE, slide } from "./board";

/** One thing that the player did: a single tile, or a run of them pushed by one click. */
export interface Push {
  readonly direction: Direction;
  readonly tiles: number;
}

/** A board, with the ways back and forward from it. */
export interface History {
  readonly board: Board;
  /** Every tile of a run counts, as it does in a shortest solution. Undo counts back. */
  readonly moves: number;
  /** Oldest first. */
  readonly done: readonly Push[];
  /** Next first. */
  readonly undone: readonly Push[];
}

/** Older pushes are forgotten, so that a game of any length fits its save. */
export const UNDO_LIMIT = 5000;

export function begin(board: Board): History {
  return { board, moves: 0, done: [], undone: [] };
}

/** These three give back the same history when there is nothing to do. */
export function play(history: History, push: Push): History {
  const board = pushed(history.board, push);
  if (!board) return history;
  const done = [...history.done, push].slice(-UNDO_LIMIT);
  return { board, moves: history.moves + push.tiles, done, undone: [] };
}

export function undo(history: History): History {
  const push = history.done.at(-1);
  const board = push && pushed(history.board, reversed(push));
  if (!board) return history;
  const { moves, done, undone } = history;
  return { board, moves: moves - push.tiles, done: done.slice(0, -1), undone: [push, ...undone] };
}

export function redo(history: History): History {
  const [push, ...undone] = history.undone;
  return push ? { ...play(history, push), undone } : history;
}

export function reversed(push: Push): Push {
  return { ...push, direction: OPPOSITE[push.direction] };
}

/** Undefined if there are not that many tiles to push. */
export function pushed(board: Board, push: Push): Board | undefined {
  let result: Board | undefined = board;
  for (let count = 0; result && count < push.tiles; count++) result = slide(result, push.direction);
  return result;
}
