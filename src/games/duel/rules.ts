import type { Random } from "../../engine/random";
import type { Direction } from "../../pilots/answer";
import {
  type Board,
  FULL_HEALTH,
  headOf,
  neighbour,
  type Out,
  OUTSIDE,
  type Snake,
  type Square,
} from "./board";

const FIRST_LENGTH = 3;
const CHANCE_OF_FOOD = 0.15;

/**
 * The snakes start beside the corners, like the sails of a windmill, each with a food at the same place before
 * it. So a quarter or half turn of the board changes nothing. Three cannot be placed so, and draw lots.
 */
export function firstBoard(size: number, players: number, random: Random): Board {
  const turned = (square: Square, quarters: number): Square =>
    quarters === 0
      ? square
      : turned((size - 1 - (square % size)) * size + Math.floor(square / size), quarters - 1);
  const corners = players === 3 ? random.shuffled([0, 2, 1]) : [0, 2, 1, 3].slice(0, players);
  const head = (size - 2) * (size + 1);
  const meal = head - (1 + random.below(2)) * size - random.below(2);
  const snakes = corners.map((quarters) => ({
    body: new Array<Square>(FIRST_LENGTH).fill(turned(head, quarters)),
    heading: (["up", "left", "down", "right"] as const)[quarters] as Direction,
    health: FULL_HEALTH,
  }));
  return { size, turn: 0, snakes, food: corners.map((quarters) => turned(meal, quarters)) };
}

/** One turn, in which all move at once. It leaves out what is left to chance, so a pilot can look ahead with it. */
export function advance(board: Board, moves: readonly Direction[]): Board {
  const turn = board.turn + 1;
  const moved = board.snakes.map((snake, index) =>
    snake.out ? snake : moveAndFeed(board, snake, index, moves[index] ?? snake.heading),
  );
  const food = board.food.filter((square) => !moved.some((snake) => !snake.out && headOf(snake) === square));
  // Every collision is judged before any of them takes effect, so two snakes can put each other out.
  const snakes = moved.map((snake, index) => {
    const out = snake.out ? undefined : collision(moved, snake, index, turn);
    return out ? { ...snake, out } : snake;
  });
  return { size: board.size, turn, snakes, food };
}

/** A snake that starves or leaves the board is out at once, and so blocks nobody. */
function moveAndFeed({ size, food, turn }: Board, snake: Snake, index: number, heading: Direction): Snake {
  const head = neighbour(size, headOf(snake), heading);
  const body = head === OUTSIDE ? snake.body : [head].concat(snake.body.slice(0, -1));
  if (food.includes(head)) return { body: body.concat(body.slice(-1)), heading, health: FULL_HEALTH };
  const health = snake.health - 1;
  if (health > 0 && head !== OUTSIDE) return { body, heading, health };
  return { body, heading, health, out: { cause: health > 0 ? "wall" : "hunger", by: index, turn: turn + 1 } };
}

function collision(snakes: readonly Snake[], snake: Snake, index: number, turn: number): Out | undefined {
  const head = headOf(snake);
  if (snake.body.includes(head, 1)) return { cause: "body", by: index, turn };
  const hit = snakes.findIndex((other) => !other.out && other.body.includes(head, 1));
  if (hit >= 0) return { cause: "body", by: hit, turn };
  const met = snakes.findIndex(
    (other) =>
      other !== snake && !other.out && headOf(other) === head && other.body.length >= snake.body.length,
  );
  return met >= 0 ? { cause: "head", by: met, turn } : undefined;
}

/** There is always one food, and now and then another. */
export function withNewFood(board: Board, random: Random): Board {
  const { size, snakes, food } = board;
  if (food.length > 0 && random.fraction() >= CHANCE_OF_FOOD) return board;
  const filled = new Set([...food, ...snakes.flatMap(({ body, out }) => (out ? [] : body))]);
  const empty = Array.from({ length: size * size }, (_, square) => square).filter(
    (square) => !filled.has(square),
  );
  const square = empty[random.below(empty.length)];
  return square === undefined ? board : { ...board, food: [...food, square] };
}

export function snakesLeft({ snakes }: Board): number {
  return snakes.filter(({ out }) => !out).length;
}

/** The last snake's place in the list. It is -1 while several are left, and after a draw. */
export function winnerOf(board: Board): number {
  return snakesLeft(board) === 1 ? board.snakes.findIndex(({ out }) => !out) : -1;
}

export function mealsOf({ body }: Snake): number {
  return body.length - FIRST_LENGTH;
}
