import type { Settings } from "./settings";

/*
 * Lengths are in points from the arena's top left corner, with y growing downward; times are in ticks.
 * The painter scales them to the real cells, so the game is the same at any cell size or zoom.
 *
 * The physics uses nothing but + - * / and square roots. Those give the same bits in every browser, which
 * sines and `Math.hypot` need not, so a game code means the same game on Windows and on an iPad.
 */

export interface Point {
  readonly x: number;
  readonly y: number;
}

export const WIDTH = 480;
export const HEIGHT = 400;
export const CENTRE: Point = { x: WIDTH / 2, y: HEIGHT / 2 };

export const BALL_RADIUS = 12;
export const PLAYER_RADIUS = 13;
/** Centres this close are a hit. It is a little under the two radii, so that every hit shows as an overlap. */
export const REACH = BALL_RADIUS + PLAYER_RADIUS - 2;

export const TICKS_A_SECOND = 30;
/** Whoever lasts an hour has won. That also bounds the replay that restores a saved game. */
export const LAST_TICK = 3600 * TICKS_A_SECOND;

/** In points a tick. The player, at 7, can outrun the fastest. */
export const BALL_SPEEDS: Readonly<Record<Settings["speed"], number>> = { slow: 3, normal: 4.25, fast: 6 };

export function distance(from: Point, to: Point): number {
  const x = to.x - from.x;
  const y = to.y - from.y;
  return Math.sqrt(x * x + y * y);
}

/** The point that lies `fraction` of the way. */
export function between(from: Point, to: Point, fraction: number): Point {
  return { x: from.x + (to.x - from.x) * fraction, y: from.y + (to.y - from.y) * fraction };
}

/** The nearest place at which a circle with this centre lies wholly in the arena. */
export function keptInside({ x, y }: Point, radius: number): Point {
  return {
    x: Math.min(Math.max(x, radius), WIDTH - radius),
    y: Math.min(Math.max(y, radius), HEIGHT - radius),
  };
}
