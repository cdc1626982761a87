import { readFile } from "node:fs/promises";
import { Random } from "../../src/engine/random";
import { deal, goal } from "../../src/games/puzzle/board";
import { readBoards, timedSolve } from "./solver";

const EIGHTY_MOVES = [0, 12, 9, 13, 15, 11, 10, 14, 3, 7, 2, 5, 4, 8, 6, 1];

/** What Hint and Solve wait for. The first row includes building the tables. */
export async function run({ boards: file }: { boards?: string }): Promise<object[]> {
  const deals = (size: number, length: number) =>
    Array.from({ length }, (_, seed) => deal(size, new Random(seed + 1)));
  const sets = {
    "The 80-move board, first use": [EIGHTY_MOVES],
    "4 x 4": file ? readBoards(await readFile(file, "utf8")).map(({ board }) => board) : deals(4, 25),
    "10 x 10, upside down": [[...goal(10)].reverse()],
    "10 x 10": deals(10, 3),
  };
  return Object.entries(sets).map(([name, boards]) => {
    const results = boards.map((board) => timedSolve(board));
    return {
      name,
      boards: boards.length,
      proven: results.filter(({ proven }) => proven).length,
      meanMoves: results.reduce((sum, { tiles }) => sum + tiles.length, 0) / boards.length,
      mostNodes: Math.max(...results.map(({ nodes }) => nodes)),
      worstMs: Math.max(...results.map(({ ms }) => ms)),
    };
  });
}
