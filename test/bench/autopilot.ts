import { steer } from "../../src/games/snake/autopilot";
import { BOOK_START, type Match, referee } from "../games/snake/autopilot-referee";
import { median, rounded } from "./parts/figures";

const cellsWhere = (test: (row: number, column: number) => boolean): number[] =>
  Array.from({ length: 400 }, (_, cell) => cell).filter((cell) => test(Math.floor(cell / 20), cell % 20));

/** Four rooms, joined by doors two cells wide. */
const ROOMS = cellsWhere(
  (row, column) =>
    (column === 9 && ![4, 5].includes(row % 10)) || (row === 12 && ![4, 5].includes(column % 10)),
);

/** The first row follows the rules of twanvl/snake's comparison, whose best pilot takes 47,918 steps. */
export async function run(): Promise<object[]> {
  return [
    series("30 x 30, from length 1", 100, { width: 30, height: 30 }),
    series("40 x 40, the book's start", 3, BOOK_START),
    series("20 x 20, four rooms", 3, { width: 20, height: 20, obstacles: ROOMS, body: [181, 182, 183] }),
  ];
}

function series(board: string, games: number, match: Omit<Match, "seed">): object {
  let total = 0;
  const plans: number[] = [];
  const pilot: typeof steer = (...given) => {
    const start = performance.now();
    const move = steer(...given);
    const taken = performance.now() - start;
    total += taken;
    if (move.memory.made === 1) plans.push(taken);
    return move;
  };
  const results = Array.from({ length: games }, (_, seed) => referee({ ...match, seed, pilot }));
  const steps = results.map((result) => result.steps);
  const room = match.width * match.height - (match.obstacles?.length ?? 0);
  plans.sort((a, b) => a - b);
  return {
    board,
    games,
    lost: results.filter(({ ending }) => ending !== "full").length,
    "filled %": rounded((100 * sum(results.map(({ length }) => length))) / games / room, 1),
    "mean steps": Math.round(sum(steps) / games),
    "most steps": Math.max(...steps),
    "ms a move": rounded(total / sum(steps), 3),
    "ms a move that plans, median": rounded(median(plans), 2),
    "ms a move that plans, 99%": rounded(plans[Math.floor(plans.length * 0.99)], 2),
  };
}

const sum = (numbers: number[]): number => numbers.reduce((a, b) => a + b, 0);
