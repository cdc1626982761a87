import { Random } from "../../../engine/random";
import { type Board, marked, neighboursOf, NONE } from "./board";

/*
 * Among obstacles there may be no way through every cell, so nothing can be proved. The snake takes the
 * shortest way to a food if it could follow its own trail from there, and otherwise plays for time.
 */

/** Free cells between the head and the tail that it follows. Each food that appears in them takes one away. */
const SAFE_GAP = 4;
/** How many ways to food are tried on one move. */
const MOST_TRIES = 6;

interface Ground {
  readonly neighbours: Int32Array;
  readonly isFood: Uint8Array;
}

/** A route to a food, or one move that plays for time, or nothing if every move is fatal. */
export function carefulRoute(board: Board, hunger: number): readonly number[] {
  const { body, foods, width, height } = board;
  const ground = { neighbours: neighboursOf(board), isFood: marked(width * height, foods) };
  const wanted = gapWanted(board, hunger);
  for (const route of routesToFood(ground, body)) {
    if (gapAfter(ground, body, route).gap >= wanted) return route;
  }

  // Chance keeps the body changing shape. The same choice each time could go round the same loop for ever.
  const random = new Random(hunger * width * height + body.at(-1)!);
  const freeBeside = (cell: number): number[] =>
    [...ground.neighbours.subarray(4 * cell, 4 * cell + 4)].filter(
      (next) => next !== NONE && !body.includes(next),
    );
  const moves = freeBeside(body.at(-1)!)
    .map((cell) => ({
      cell,
      ...gapAfter(ground, body, [cell]),
      // Tight spots first, which keeps the open space in one piece.
      liking: 2 * random.fraction() - freeBeside(cell).length,
    }))
    .sort((a, b) => b.gap - a.gap || b.room - a.room || b.liking - a.liking);
  return moves.slice(0, 1).map(({ cell }) => cell);
}

/** The longer the snake has gone without food, the more it risks: in the end it enters even a dead end. */
function gapWanted({ body }: Board, hunger: number): number {
  const patience = 100 + 3 * body.length;
  if (hunger < patience) return SAFE_GAP;
  return hunger < 3 * patience ? 1 : 0;
}

/** The shortest way into each food from each side, nearest first. */
function* routesToFood(ground: Ground, body: readonly number[]): Generator<number[]> {
  const { neighbours, isFood } = ground;
  const opens = openingMoves(ground, body);
  const head = body.at(-1)!;
  const moves = new Int32Array(isFood.length);
  const cameFrom = new Int32Array(isFood.length).fill(NONE);
  const queue = [head];
  let tries = MOST_TRIES;
  for (const cell of queue) {
    for (let side = 4 * cell; side < 4 * cell + 4; side++) {
      const target = neighbours[side]!;
      if (target === NONE || target === head || cameFrom[target] !== NONE) continue;
      if (isFood[target]) {
        const route = [target];
        for (let back = cell; back !== head; back = cameFrom[back]!) route.push(back);
        yield route.reverse();
        if (--tries === 0) return;
      } else if (moves[cell]! + 1 >= opens[target]!) {
        moves[target] = moves[cell]! + 1;
        cameFrom[target] = cell;
        queue.push(target);
      }
    }
  }
}

/**
 * The widest gap, up to `SAFE_GAP`, at which the snake could fall in behind its own tail after this route.
 * At 0 it is trapped, and `room` counts the cells that it has left.
 */
function gapAfter(
  ground: Ground,
  start: readonly number[],
  route: readonly number[],
): { gap: number; room: number } {
  const { neighbours, isFood } = ground;
  const head = route.at(-1)!;
  const body = [...start, ...route].slice(route.length - isFood[head]!);
  const opens = openingMoves(ground, body);
  /** By cell: how far the tail has moved when the head gets there. It stands still at a food. */
  const moves = new Int32Array(isFood.length).fill(NONE);
  moves[head] = 0;
  const queue = [head];
  let gap = 0;
  for (const cell of queue) {
    for (let side = 4 * cell; side < 4 * cell + 4; side++) {
      const target = neighbours[side]!;
      if (target === NONE) continue;
      if (opens[target]! > 0) {
        gap = Math.max(gap, moves[cell]! + 2 - opens[target]!);
        if (gap >= SAFE_GAP) return { gap: SAFE_GAP, room: 0 };
      } else if (moves[target] === NONE) {
        moves[target] = moves[cell]! + 1 - isFood[target]!;
        queue.push(target);
      }
    }
  }
  return { gap, room: gap > 0 ? 0 : queue.length };
}

/** By cell: the first move on which it can be entered. The tail's cell opens on the second, by the book. */
function openingMoves({ isFood }: Ground, body: readonly number[]): Int32Array {
  const opens = new Int32Array(isFood.length);
  body.forEach((cell, place) => (opens[cell] = place + 2));
  return opens;
}
