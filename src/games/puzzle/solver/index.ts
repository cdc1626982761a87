import { type Board, isSolvable, sizeOf } from "../board";
import { solveByLines } from "./lines";
import { solveShortest } from "./shortest";
import { LARGEST_PROVEN_SIZE, type Report, type Solution } from "./solution";

export function solve(board: Board, report: Report = () => undefined): Solution {
  // Neither search would ever end.
  if (!isSolvable(board)) throw new Error("This board cannot be solved");
  return sizeOf(board) <= LARGEST_PROVEN_SIZE ? solveShortest(board, report) : solveByLines(board, report);
}
