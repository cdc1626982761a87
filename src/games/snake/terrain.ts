import { DIRECTIONS, neighbour, type Square } from "./field";

/** What lies on a square. A colour is scenery that somebody painted: it is shown, and counts as empty. */
export type Ground = "empty" | "wall" | `#${string}`;

/** The part of the board that play never changes. */
export interface Terrain {
  readonly ground: readonly Ground[];
  readonly walls: readonly Square[];
  /** The squares that no wall cuts off from the snake, in reading order. To cover them all is to win. */
  readonly reachable: readonly Square[];
  /** Those of them that lie in no blind alley, from which the snake could not turn back. */
  readonly safe: readonly Square[];
}

export function survey(ground: readonly Ground[], head: Square, wrap: boolean): Terrain {
  const exits = (square: Square): Square[] =>
    DIRECTIONS.flatMap((direction) => neighbour(square, direction, wrap) ?? []).filter(
      (next) => ground[next] !== "wall",
    );

  // A flood fill: a loop over a Set also visits what is added during the loop.
  const found = new Set([head]);
  for (const square of found) for (const next of exits(square)) found.add(next);
  const reachable = [...found].sort((a, b) => a - b);

  // A square with one exit is the end of a blind alley. Without it, the one before it may be an end too.
  const suspects = [...reachable];
  for (const square of suspects) {
    const left = exits(square).filter((next) => found.has(next));
    if (left.length < 2 && found.delete(square)) suspects.push(...left);
  }
  const walls = ground.flatMap((kind, square) => (kind === "wall" ? [square] : []));
  return { ground, walls, reachable, safe: reachable.filter((square) => found.has(square)) };
}
