import { Random } from "../../engine/random";
import { BALL_RADIUS, between, distance, HEIGHT, keptInside, type Point, WIDTH } from "./arena";

export interface Ball {
  readonly centre: Point;
  /** In points a tick. */
  readonly velocity: Point;
  /** Each ball draws its own turns, so its path can be worked out alone. */
  readonly random: number;
}

/** A straight piece of a flight: the ball as it is at time `from`, and goes on until time `to`. */
interface Leg {
  readonly ball: Ball;
  readonly from: number;
  readonly to: number;
}

export interface Flight {
  readonly legs: readonly Leg[];
  /** The ball at the end. */
  readonly ball: Ball;
  readonly bounces: number;
}

/**
 * A direction's slant is the share of it that is sideways: 0 is upright, 1 is level. Within these limits a
 * ball is always more than 18° from every wall, so it cannot settle into running along one.
 */
const LEAST_SLANT = 0.25;
const MOST_SLANT = 0.75;
/** The most that a bounce changes the slant: some 8°. */
const TURN = 0.07;

/** A ball anywhere in the arena, going any allowed way. */
export function randomBall(random: Random, speed: number): Ball {
  const within = (least: number, most: number): number => least + random.fraction() * (most - least);
  const sign = (): number => (random.below(2) === 0 ? -1 : 1);
  return {
    centre: { x: within(BALL_RADIUS, WIDTH - BALL_RADIUS), y: within(BALL_RADIUS, HEIGHT - BALL_RADIUS) },
    velocity: aimed({ x: sign(), y: sign() }, within(LEAST_SLANT, MOST_SLANT), speed),
    random: random.below(2 ** 32),
  };
}

/**
 * Moves a ball for any length of time, from wall to wall. It is never moved first and found outside
 * afterwards: it turns at the very moment that it meets a wall, and leaves heading inward. So it cannot
 * stick, and no wall counts twice. A corner is two walls, and two bounces.
 */
export function fly(start: Ball, time: number): Flight {
  const legs: Leg[] = [];
  let ball = start;
  let from = 0;
  for (;;) {
    const toSide = timeToWall(ball.centre.x, ball.velocity.x, WIDTH);
    const toEnd = timeToWall(ball.centre.y, ball.velocity.y, HEIGHT);
    const toWall = Math.min(toSide, toEnd);
    if (from + toWall > time) {
      legs.push({ ball, from, to: time });
      return { legs, ball: moved(ball, time - from), bounces: legs.length - 1 };
    }
    legs.push({ ball, from, to: from + toWall });
    ball = bounced(moved(ball, toWall), toSide <= toEnd ? "x" : "y");
    from += toWall;
  }
}

/**
 * When a flight first comes within `reach` of someone who meanwhile walks straight from `start` to `end`.
 * The whole path is tested and not only its ends, so no hit is stepped over, however long the flight.
 */
export function firstTouch({ legs }: Flight, start: Point, end: Point, reach: number): number | undefined {
  const duration = legs.at(-1)?.to ?? 0;
  for (const { ball, from, to } of legs) {
    const walker = between(start, end, from / duration);
    // Seen from the walker, the ball is at `gap + drift * t`. Its distance is `reach` where
    // a t² + 2 b t + c = 0, and the smaller root is the way in.
    const gap = { x: ball.centre.x - walker.x, y: ball.centre.y - walker.y };
    const drift = {
      x: ball.velocity.x - (end.x - start.x) / duration,
      y: ball.velocity.y - (end.y - start.y) / duration,
    };
    const a = dot(drift, drift);
    const b = dot(gap, drift);
    const c = dot(gap, gap) - reach * reach;
    if (c <= 0) return from;
    if (b >= 0 || b * b < a * c) continue;
    const touch = from + (-b - Math.sqrt(b * b - a * c)) / a;
    if (touch <= to) return touch;
  }
  return undefined;
}

function timeToWall(position: number, velocity: number, length: number): number {
  return ((velocity > 0 ? length - BALL_RADIUS : BALL_RADIUS) - position) / velocity;
}

function moved({ centre, velocity, random }: Ball, time: number): Ball {
  const reached = { x: centre.x + velocity.x * time, y: centre.y + velocity.y * time };
  // Rounding can leave it a hair beyond the wall, and Excel refuses a negative position.
  return { centre: keptInside(reached, BALL_RADIUS), velocity, random };
}

function bounced({ centre, velocity, random: state }: Ball, axis: "x" | "y"): Ball {
  const random = new Random(state);
  const slant = Math.abs(velocity.x) / (Math.abs(velocity.x) + Math.abs(velocity.y));
  const turn = (2 * random.fraction() - 1) * TURN;
  const allowed = slant + turn >= LEAST_SLANT && slant + turn <= MOST_SLANT;
  const flipped = { ...velocity, [axis]: -velocity[axis] };
  const speed = distance({ x: 0, y: 0 }, velocity);
  return {
    centre,
    velocity: aimed(flipped, allowed ? slant + turn : slant - turn, speed),
    random: random.state,
  };
}

/** The velocity of this slant and speed whose signs are those of `towards`. */
function aimed(towards: Point, slant: number, speed: number): Point {
  const direction = { x: Math.sign(towards.x) * slant, y: Math.sign(towards.y) * (1 - slant) };
  const scale = speed / Math.sqrt(dot(direction, direction));
  return { x: direction.x * scale, y: direction.y * scale };
}

function dot(first: Point, second: Point): number {
  return first.x * second.x + first.y * second.y;
}
