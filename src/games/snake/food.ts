import { Random } from "../../engine/random";
import { SIDE, type Square } from "./field";
import type { Settings } from "./settings";
import type { State } from "./state";

/** VBA's `Rnd`. The book never seeds it, so all its games have the same food. */
class BookRandom {
  static readonly START = 327680;

  constructor(public state: number) {}

  below(count: number): number {
    // The product is too large for a double, but only its low 24 bits matter, and `imul` keeps 32.
    this.state = (Math.imul(1140671485, this.state) + 12820163) & 0xffffff;
    return Math.floor((count * this.state) / 2 ** 24);
  }
}

export function firstGenerator(settings: Settings, seed: number): number {
  return settings.food === "book" ? BookRandom.START : seed;
}

/** One more food, if there is room for it. A blind alley gets food only when all else is full. */
export function addFood(state: State): State {
  const taken = new Set(state.food);
  const isEmpty = (square: Square): boolean => !state.covered[square] && !taken.has(square);
  const { safe, reachable } = state.terrain;
  const places = (safe.some(isEmpty) ? safe : reachable).filter(isEmpty);
  if (places.length === 0) return state;

  const random =
    state.settings.food === "book" ? new BookRandom(state.generator) : new Random(state.generator);
  const byTheBook = random instanceof BookRandom ? drawLikeTheBook(random, places) : undefined;
  const square = byTheBook ?? places[random.below(places.length)]!;
  return { ...state, food: [...state.food, square], generator: random.state };
}

/**
 * The book draws a column and a row until their cell is empty. Both are one too high, so it misses the top
 * row and the left column, and would draw for ever once only those are left. Then this gives undefined.
 */
function drawLikeTheBook(random: BookRandom, places: readonly Square[]): Square | undefined {
  const possible = new Set(places.filter((square) => square >= SIDE && square % SIDE !== 0));
  while (possible.size > 0) {
    const column = random.below(SIDE) + 1;
    const row = random.below(SIDE) + 1;
    if (column < SIDE && possible.has(row * SIDE + column)) return row * SIDE + column;
  }
  return undefined;
}
