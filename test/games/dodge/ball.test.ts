import fc from "fast-check";
import { Random } from "../../../src/engine/random";
import { BALL_RADIUS, between, distance, HEIGHT, REACH, WIDTH } from "../../../src/games/dodge/arena";
import { firstTouch, fly, randomBall } from "../../../src/games/dodge/ball";

const RUNS = { seed: 6, numRuns: 40 };
const ORIGIN = { x: 0, y: 0 };

const number = (least, most) => fc.integer({ min: least * 100, max: most * 100 }).map((n) => n / 100);
const point = fc.record({ x: number(0, WIDTH), y: number(0, HEIGHT) });
/** Up to ten times as fast as the game's fastest. */
const anyBall = fc.tuple(fc.nat(), number(3, 60)).map(([seed, speed]) => randomBall(new Random(seed), speed));

function path(ball, ticks) {
  const flights = [fly(ball, 1)];
  while (flights.length < ticks) flights.push(fly(flights.at(-1).ball, 1));
  return flights;
}

const isInside = ({ centre: { x, y } }) =>
  x >= BALL_RADIUS && x <= WIDTH - BALL_RADIUS && y >= BALL_RADIUS && y <= HEIGHT - BALL_RADIUS;

test("a ball keeps its speed through hundreds of bounces", () => {
  fc.assert(
    fc.property(anyBall, (ball) => {
      const flight = fly(ball, 30_000);
      expect(flight.bounces).toBeGreaterThan(200);
      expect(distance(ORIGIN, flight.ball.velocity)).toBeCloseTo(distance(ORIGIN, ball.velocity), 9);
    }),
    RUNS,
  );
});

test("a ball never leaves the arena, tick by tick or in one long frame", () => {
  fc.assert(
    fc.property(anyBall, number(0, 5000), (ball, time) => {
      expect(path(ball, 500).every((flight) => isInside(flight.ball))).toBe(true);
      expect(isInside(fly(ball, time).ball)).toBe(true);
    }),
    RUNS,
  );
});

test("a ball never sticks: between two bounces on one axis it crosses the whole arena", () => {
  fc.assert(
    fc.property(anyBall, (ball) => {
      const { legs } = fly(ball, 3000);
      for (const [axis, length] of Object.entries({ x: WIDTH, y: HEIGHT })) {
        const turns = legs
          .filter(
            (leg, index) => index > 0 && leg.ball.velocity[axis] * legs[index - 1].ball.velocity[axis] < 0,
          )
          .map((leg) => leg.ball.centre[axis]);
        const crossings = turns.slice(1).map((at, index) => Math.round(Math.abs(at - turns[index])));
        expect(new Set(crossings)).toEqual(new Set([length - 2 * BALL_RADIUS]));
      }
    }),
    RUNS,
  );
});

test("each bounce counts once: the count is the number of velocity components that flipped", () => {
  fc.assert(
    fc.property(anyBall, (ball) => {
      const flights = path(ball, 500);
      const flips = flights.map(({ ball: { velocity } }, index) => {
        const before = (flights[index - 1]?.ball ?? ball).velocity;
        return Number(velocity.x * before.x < 0) + Number(velocity.y * before.y < 0);
      });
      expect(flights.map(({ bounces }) => bounces)).toEqual(flips);
    }),
    RUNS,
  );
});

test("a ball that meets a wall just as a tick ends bounces once, and a corner counts twice", () => {
  const bounces = (centre) =>
    path({ centre, velocity: { x: -4, y: -3 }, random: 1 }, 20).reduce((sum, each) => sum + each.bounces, 0);
  expect(bounces({ x: BALL_RADIUS + 8, y: 200 })).toBe(1);
  expect(bounces({ x: BALL_RADIUS + 8, y: BALL_RADIUS + 6 })).toBe(2);
});

test("a bounce turns the ball a little, and never to within 18° of a wall", () => {
  fc.assert(
    fc.property(anyBall, (ball) => {
      const angles = fly(ball, 30_000).legs.map(
        ({ ball: { velocity } }) => (Math.atan(Math.abs(velocity.y / velocity.x)) * 180) / Math.PI,
      );
      const turns = angles.slice(1).map((angle, index) => Math.abs(angle - angles[index]));
      expect(Math.min(...angles)).toBeGreaterThan(18);
      expect(Math.max(...angles)).toBeLessThan(72);
      expect(Math.max(...turns)).toBeLessThan(8.1);
      expect(Math.max(...turns)).toBeGreaterThan(4);
    }),
    RUNS,
  );
});

test("no hit is stepped over: the touch comes no later than any overlap that close sampling finds", () => {
  let hits = 0;
  fc.assert(
    fc.property(anyBall, point, point, number(1, 20), (ball, start, end, time) => {
      const gapAt = (moment) => distance(fly(ball, moment).ball.centre, between(start, end, moment / time));
      const samples = Array.from({ length: 301 }, (_, index) => (index / 300) * time);
      const overlap = samples.find((moment) => gapAt(moment) < REACH);
      const touch = firstTouch(fly(ball, time), start, end, REACH);
      if (overlap !== undefined) {
        hits++;
        expect(touch).toBeLessThanOrEqual(overlap);
      }
      if (touch) expect(gapAt(touch)).toBeCloseTo(REACH, 6);
    }),
    { ...RUNS, numRuns: 400 },
  );
  expect(hits).toBeGreaterThan(20);
});
