import { type Board, isSolvable, sizeOf } from "../board";
import { solveByBeam } from "./beam";
import { solveByLines } from "./lines";
import { shorten, solveShortest } from "./shortest";
import type { Solution } from "./solution";

/** Positions to spend on a proof. It is work that is fixed, not time, so a board has one answer. */
const MOST_NODES = 4_000_000;

/** A good solution of any board, with a bounded amount of work. */
export function solve(board: Board): Solution {
  // No search would ever end.
  if (!isSolvable(board)) throw new Error("This board cannot be solved");
  if (sizeOf(board) === 3) return solveShortest(board);
  if (sizeOf(board) === 4) return shorten(board, solveByBeam(board) ?? solveByLines(board), MOST_NODES);
  return solveByLines(board);
}
