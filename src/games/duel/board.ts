import type { Direction } from "../../pilots/answer";

/** A cell of the board, counted from 0 in reading order. */
export type Square = number;

/** What lies beyond the edge. */
export const OUTSIDE: Square = -1;

export const FULL_HEALTH = 100;

export const CAUSES = ["hunger", "wall", "body", "head"] as const;

export interface Out {
  readonly cause: (typeof CAUSES)[number];
  /** The snake that it met, which is itself unless another was in the way. */
  readonly by: number;
  readonly turn: number;
}

export interface Snake {
  /** Head first. Segments can lie on one another at the tail: at the start, and after a meal. */
  readonly body: readonly Square[];
  readonly heading: Direction;
  readonly health: number;
  readonly out?: Out;
}

/** All that the rules of a turn know. A snake keeps its place in the list when it goes out. */
export interface Board {
  readonly size: number;
  readonly turn: number;
  readonly snakes: readonly Snake[];
  readonly food: readonly Square[];
}

/** Straight on, a left turn and a right turn. Pilots try them in this order, so no corner is the better start. */
export const WAYS_ON: Readonly<Record<Direction, readonly Direction[]>> = {
  up: ["up", "left", "right"],
  left: ["left", "down", "up"],
  down: ["down", "right", "left"],
  right: ["right", "up", "down"],
};

export function headOf({ body }: Snake): Square {
  return body[0] as Square;
}

export function neighbour(size: number, square: Square, direction: Direction): Square {
  switch (direction) {
    case "up":
      return square < size ? OUTSIDE : square - size;
    case "down":
      return square + size >= size * size ? OUTSIDE : square + size;
    case "left":
      return square % size === 0 ? OUTSIDE : square - 1;
    case "right":
      return (square + 1) % size === 0 ? OUTSIDE : square + 1;
  }
}

export function distance(size: number, one: Square, other: Square): number {
  return (
    Math.abs(Math.floor(one / size) - Math.floor(other / size)) + Math.abs((one % size) - (other % size))
  );
}

/** Whether a body will lie there after the next turn, whatever anybody does. The last segment moves on. */
export function isTaken({ snakes }: Board, square: Square): boolean {
  return snakes.some(({ body, out }) => {
    const index = out ? -1 : body.indexOf(square);
    return index >= 0 && index < body.length - 1;
  });
}

/** The moves that hit neither the edge nor a body. If there is none, the snake may as well go straight on. */
export function openMoves(board: Board, snake: Snake): Direction[] {
  const open = WAYS_ON[snake.heading].filter((direction) => {
    const square = neighbour(board.size, headOf(snake), direction);
    return square !== OUTSIDE && !isTaken(board, square);
  });
  return open.length > 0 ? open : [snake.heading];
}

export function nearestRival({ size, snakes }: Board, snake: Snake): Snake | undefined {
  const away = (rival: Snake): number => distance(size, headOf(snake), headOf(rival));
  return snakes
    .filter((rival) => rival !== snake && !rival.out)
    .sort((one, other) => away(one) - away(other))[0];
}
