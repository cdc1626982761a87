import { Random } from "../../src/engine/random";
import { deal } from "../../src/games/puzzle/board";
import { timedSolve } from "./solver";

const BOARDS = 20;

/** Mean moves of alexyuisingwu/sliding-puzzle-solver, which goes row by row, on uniformly random boards. */
const ROW_BY_ROW = { 5: 291, 6: 537, 7: 898, 8: 1374, 9: 2028, 10: 2822 };

/** The solver on sizes 5 to 10, where it does not look for the shortest. */
export async function run(): Promise<object[]> {
  return Object.entries(ROW_BY_ROW).map(([size, rowByRow]) => {
    const results = Array.from({ length: BOARDS }, (_, seed) =>
      timedSolve(deal(Number(size), new Random(seed + 1))),
    );
    const meanMoves = results.reduce((sum, { tiles }) => sum + tiles.length, 0) / BOARDS;
    return {
      size: Number(size),
      boards: BOARDS,
      meanMoves,
      rowByRow,
      percentFewer: Math.round(100 * (1 - meanMoves / rowByRow)),
      meanMs: Math.round(results.reduce((sum, { ms }) => sum + ms, 0) / BOARDS),
      worstMs: Math.max(...results.map(({ ms }) => ms)),
    };
  });
}
