import * as v from "valibot";
import { Problem, say } from "../../engine/message";
import { wholeNumber } from "../../engine/whole-number";
import { DIRECTIONS, LONGEST_MEMORY } from "../../pilots/answer";
import { CAUSES, FULL_HEALTH, headOf, neighbour, type Snake, type Square } from "./board";
import { snakesLeft } from "./rules";
import { type Settings, steerersOf } from "./settings";
import type { State } from "./state";
import { MOST_ORDERS } from "./step";

/** In a path, a segment that lies on the one before it. */
const STACKED = "s";

const Direction = v.picklist(DIRECTIONS);

/** A snake is a list, since the save rides in every frame: head, path, heading, health, orders, memory and its end. */
const SavedSnake = v.tuple([
  wholeNumber(),
  v.pipe(v.string(), v.regex(/^[udlrs]{2,400}$/)),
  Direction,
  wholeNumber(0, FULL_HEALTH),
  v.array(Direction),
  v.union([v.string(), v.number()]),
  v.nullable(v.object({ cause: v.picklist(CAUSES), by: wholeNumber(), turn: wholeNumber(1) })),
]);

const Saved = v.object({
  version: v.literal(1),
  turn: wholeNumber(),
  random: wholeNumber(),
  food: v.array(wholeNumber()),
  snakes: v.array(SavedSnake),
});

export function save({ board, random, orders, memories }: State): v.InferOutput<typeof Saved> {
  const { size, turn, food } = board;
  const snakes = board.snakes.map((snake, index): v.InferOutput<typeof SavedSnake> => {
    const { body, heading, health, out = null } = snake;
    const path = body.slice(1).map((square, at) => {
      const way = DIRECTIONS.find((direction) => neighbour(size, body[at] as Square, direction) === square);
      return way?.[0] ?? STACKED;
    });
    return [
      headOf(snake),
      path.join(""),
      heading,
      health,
      [...(orders[index] ?? [])],
      memories[index] ?? 0,
      out,
    ];
  });
  return { version: 1, turn, random, food: [...food], snakes };
}

export function restore(settings: Settings, _seed: number, saved: unknown): State {
  const size = Number(settings.size);
  const { turn, random, food, snakes: listed } = v.parse(Saved, saved);
  const snakes = listed.map(([head, path, heading, health, , , out]): Snake => {
    const body = [head];
    for (const letter of path) {
      const [last, way] = [body.at(-1) as Square, DIRECTIONS.find((direction) => direction[0] === letter)];
      body.push(way ? neighbour(size, last, way) : last);
    }
    return { body, heading, health, ...(out && { out }) };
  });
  const board = { size, turn, snakes, food };
  const [orders, memories] = [listed.map((snake) => snake[4]), listed.map((snake) => snake[5])];

  const unstacked = ({ body }: Snake): Square[] => body.filter((square, at) => square !== body[at - 1]);
  const filled = [...food, ...snakes.flatMap((snake) => (snake.out ? [] : unstacked(snake)))];
  const sound =
    snakes.length === steerersOf(settings).length &&
    snakesLeft(board) > 1 &&
    new Set(filled).size === filled.length &&
    [...food, ...snakes.flatMap(({ body }) => body)].every((square) => square >= 0 && square < size * size) &&
    snakes.every(({ out, health }) => (out ? out.by < snakes.length && out.turn <= turn : health > 0)) &&
    orders.every(({ length }) => length <= MOST_ORDERS) &&
    memories.every((memory) => String(memory).length <= LONGEST_MEMORY);
  if (!sound) throw new Problem(say("What it holds is not a valid game."));
  return { settings, board, random, orders, memories };
}
