import { Random } from "../../../src/engine/random";
import { type Board, type Memory, steer } from "../../../src/games/snake/autopilot";

export interface Match extends Partial<Pick<Board, "wrap" | "obstacles" | "body">> {
  width: number;
  height: number;
  seed: number;
  /** How many foods lie on the board at a time. */
  foods?: number;
  /** Chooses where food appears, in place of chance. */
  serve?: (free: number[], body: number[]) => number;
  /** The chance at each move that the pilot loses its memory, as it does when a saved game is opened. */
  amnesia?: number;
  mostSteps?: number;
  pilot?: typeof steer;
}

/** Plays one game by the book's rules, sharing no code with the pilot. Without a body it starts at length 1. */
export function referee(match: Match) {
  const {
    width,
    height,
    wrap = false,
    obstacles = [],
    amnesia = 0,
    mostSteps = Infinity,
    pilot = steer,
  } = match;
  const random = new Random(match.seed);
  const taken = new Uint8Array(width * height);
  let body = [...(match.body ?? [random.below(taken.length)])];
  let foods: number[] = [];
  for (const cell of [...obstacles, ...body]) taken[cell] = 1;

  const serve = () => {
    const free: number[] = [];
    taken.forEach((used, cell) => used || foods.includes(cell) || free.push(cell));
    if (free.length > 0) foods = [...foods, match.serve?.(free, body) ?? free[random.below(free.length)]];
  };
  const apart = (a: number, b: number, size: number) =>
    wrap ? Math.min(Math.abs(a - b), size - Math.abs(a - b)) : Math.abs(a - b);
  const adjacent = (a: number, b: number) =>
    apart(a % width, b % width, width) + apart(Math.floor(a / width), Math.floor(b / width), height) === 1;

  for (let count = 0; count < (match.foods ?? 1); count++) serve();
  let memory: Memory | undefined;
  let steps = 0;
  const result = (ending: "full" | "dead" | "unfinished") => ({ ending, steps, length: body.length });
  for (; foods.length > 0; steps++) {
    if (steps >= mostSteps) return result("unfinished");
    if (amnesia > 0 && random.fraction() < amnesia) memory = undefined;
    const move = pilot({ width, height, wrap, obstacles, body, foods }, memory);
    const { cell } = move;
    memory = move.memory;
    if (cell === undefined) return result("dead");
    if (taken[cell] !== 0 || !adjacent(body[body.length - 1], cell))
      throw new Error(`Illegal move to ${cell}`);
    taken[cell] = 1;
    const eats = foods.includes(cell);
    if (!eats) taken[body[0]] = 0;
    body = body.slice(eats ? 0 : 1).concat(cell);
    if (eats) {
      foods = foods.filter((food) => food !== cell);
      serve();
    }
  }
  return result("full");
}

/** The real game: nine cells from N26 to V26 in the field D7:AQ46. */
export const BOOK_START = {
  width: 40,
  height: 40,
  body: Array.from({ length: 9 }, (_, index) => 19 * 40 + 10 + index),
};
