import { Random } from "../../engine/random";
import { BALL_SPEEDS, CENTRE, distance, REACH, TICKS_A_SECOND } from "./arena";
import { type Ball, firstTouch, fly, randomBall } from "./ball";
import { POINTS_FOR_A_BALL, type Settings } from "./settings";

/**
 * All the balls, and their score. Nothing here depends on the player, so the seed and the tick give it all:
 * everyone with the same game code faces the same balls, and a saved game need not hold them.
 */
export interface Swarm {
  readonly tick: number;
  readonly balls: readonly Ball[];
  /** Added balls, oldest first. Each stands still and harms nobody until its tick, as a warning. */
  readonly waiting: readonly { readonly ball: Ball; readonly until: number }[];
  readonly score: number;
  readonly random: number;
}

export const MOST_BALLS = 20;
export const WARNING_TICKS = 1.5 * TICKS_A_SECOND;
/** The promise is four seconds. The rest is so that no ball arrives on the stroke of the fourth. */
const CALM_TICKS = 4.5 * TICKS_A_SECOND;
const ROOM_AT_START = 5 * REACH;

export function startSwarm(settings: Settings, seed: number): Swarm {
  const random = new Random(seed);
  const balls = Array.from({ length: settings.balls }, () => fairBall(random, settings));
  return { tick: 0, balls, waiting: [], score: 0, random: random.state };
}

/** Moves the balls for a tick or a part of one, and scores their bounces. */
export function moveSwarm(swarm: Swarm, time: number): Swarm {
  const flights = swarm.balls.map((ball) => fly(ball, time));
  return {
    ...swarm,
    balls: flights.map(({ ball }) => ball),
    score: flights.reduce((score, { bounces }) => score + bounces, swarm.score),
  };
}

export function tickSwarm(swarm: Swarm, settings: Settings): Swarm {
  const moved = { ...moveSwarm(swarm, 1), tick: swarm.tick + 1 };
  return settings.grow === "on" ? withEarnedBall(withWaitOver(moved), settings) : moved;
}

function withWaitOver(swarm: Swarm): Swarm {
  const [first, ...waiting] = swarm.waiting;
  return first?.until === swarm.tick ? { ...swarm, balls: [...swarm.balls, first.ball], waiting } : swarm;
}

function withEarnedBall(swarm: Swarm, settings: Settings): Swarm {
  const earned = Math.min(settings.balls + Math.floor(swarm.score / POINTS_FOR_A_BALL), MOST_BALLS);
  if (swarm.balls.length + swarm.waiting.length >= earned) return swarm;
  const random = new Random(swarm.random);
  const added = { ball: fairBall(random, settings), until: swarm.tick + WARNING_TICKS };
  return { ...swarm, waiting: [...swarm.waiting, added], random: random.state };
}

/**
 * Draws balls until one starts well away from the centre, and is seen on a trial flight to keep clear of
 * it. About every second one will do, even at the highest speed.
 */
function fairBall(random: Random, settings: Settings): Ball {
  for (;;) {
    const ball = randomBall(random, BALL_SPEEDS[settings.speed]);
    if (distance(ball.centre, CENTRE) < ROOM_AT_START) continue;
    if (firstTouch(fly(ball, CALM_TICKS), CENTRE, CENTRE, 1.5 * REACH) === undefined) return ball;
  }
}
