import fc from "fast-check";
import { completeSettings } from "../../../src/engine/settings";
import { dodge } from "../../../src/games/dodge";
import { checkpointText } from "../../../src/games/dodge/save";
import { CENTRE, distance, HEIGHT, LAST_TICK, REACH, WIDTH } from "../../../src/games/dodge/arena";
import { MOST_BALLS, startSwarm, tickSwarm, WARNING_TICKS } from "../../../src/games/dodge/swarm";
import saved from "../../fixtures/dodge-save-1.json";

const RUNS = { seed: 6, numRuns: 30 };
const LOOK = { cellSize: 12, colourBlind: false };
const DEFAULTS = completeSettings(dodge.settings, {});

const TICK = { kind: "tick" };
const ticks = (count) => new Array(count).fill(TICK);
const press = (control) => ({ kind: "press", control });
const release = (control) => ({ kind: "release", control });
const start = (settings = {}, seed = 1) => dodge.start({ ...DEFAULTS, ...settings }, seed, {});
const play = (state, inputs) => inputs.reduce((next, input) => dodge.step(next, input), state);
const withBalls = (state, balls) => ({ ...state, swarm: { ...state.swarm, balls } });

const anySettings = fc.record({
  balls: fc.integer({ min: 1, max: 12 }),
  speed: fc.constantFrom("slow", "normal", "fast"),
  grow: fc.constantFrom("off", "on"),
});
const anyControl = fc.constantFrom("up", "down", "left", "right");
const anyInputs = fc
  .array(fc.tuple(fc.oneof(anyControl.map(press), anyControl.map(release)), fc.nat(20)), { size: "medium" })
  .map((moves) => moves.flatMap(([input, wait]) => [input, ...ticks(wait)]));

describe("the character", () => {
  const walk = (...inputs) => {
    const { player } = play(withBalls(start(), []), inputs);
    return [player.x - CENTRE.x, player.y - CENTRE.y];
  };

  test("moves while a key is held, and no longer", () => {
    expect(walk(press("right"), ...ticks(3), release("right"), ...ticks(3))).toEqual([21, 0]);
  });

  test("goes diagonally at the same speed", () => {
    expect(walk(press("up"), press("left"), ...ticks(10))).toEqual([-50, -50]);
  });

  test("takes one stride for a tap that is shorter than a tick", () => {
    expect(walk(press("down"), release("down"), ...ticks(3))).toEqual([0, 7]);
  });

  test("follows the later of two opposite keys, and the other again once that is up", () => {
    expect(walk(press("left"), TICK, press("right"), ...ticks(3))).toEqual([14, 0]);
    expect(walk(press("left"), press("right"), TICK, release("right"), ...ticks(3))).toEqual([-14, 0]);
  });

  test("is not moved by a tap from before a pause", () => {
    const resumed = dodge.resume(play(start(), [press("up"), release("up")]), {});
    expect(play(resumed, [TICK]).player).toEqual(CENTRE);
  });

  test("cannot hide in a corner", () => {
    const state = play(withBalls(start(), []), [press("up"), press("left"), ...ticks(60)]);
    expect(dodge.draw(state, LOOK).shapes[0]).toMatchObject({ left: 0, top: 0 });
    expect(play(withBalls(state, start().swarm.balls), ticks(5000)).ending.kind).toBe("hit");
  });
});

test("with every setting, nothing hits a player who stays still for four seconds", () => {
  for (const speed of ["slow", "normal", "fast"]) {
    for (let balls = 1; balls <= 12; balls++) {
      for (let seed = 0; seed < 8; seed++) {
        const state = play(start({ balls, speed, grow: seed % 2 ? "on" : "off" }, seed), ticks(121));
        expect(state.ending).toBeUndefined();
      }
    }
  }
});

test("every shape stays on the stage, and the last frame shows the ball on the character", () => {
  fc.assert(
    fc.property(anySettings, fc.nat(), anyInputs, (settings, seed, inputs) => {
      let state = start(settings, seed);
      for (let index = 0; !state.ending; index++) {
        state = dodge.step(state, inputs[index] ?? TICK);
        const outside = dodge
          .draw(state, LOOK)
          .shapes.filter(
            (it) =>
              !(it.left >= 0 && it.top >= 0 && it.left + it.width <= WIDTH && it.top + it.height <= HEIGHT),
          );
        if (outside.length > 0) throw new Error(JSON.stringify(outside));
      }
      const [player, ...balls] = dodge.draw(state, LOOK).shapes;
      const ball = balls[state.ending.ball];
      const centre = (shape) => ({ x: shape.left + shape.width / 2, y: shape.top + shape.height / 2 });
      expect(distance(centre(player), centre(ball))).toBeLessThan((player.width + ball.width) / 2 - 1);
      expect(balls.filter(({ fill }) => fill === ball.fill)).toEqual([ball]);
      expect(dodge.status(state).outcome.ending).toBe("lost");
      expect(play(state, [TICK, press("up"), { kind: "quit" }])).toBe(state);
    }),
    RUNS,
  );
});

test("a ball that passes right through within one tick hits, and later bounces do not score", () => {
  const bullet = { centre: { x: CENTRE.x - 80, y: CENTRE.y - 60 }, velocity: { x: 400, y: 300 }, random: 1 };
  const state = play(withBalls(start(), [bullet]), [TICK]);
  expect(state.ending).toEqual({ kind: "hit", ball: 0 });
  expect(distance(state.swarm.balls[0].centre, CENTRE)).toBeCloseTo(REACH);
  expect(dodge.status(state).score).toBe(0);
});

test("Esc ends the game, and an hour wins it", () => {
  expect(dodge.status(play(start(), [{ kind: "quit" }])).outcome.ending).toBe("quit");
  const late = { ...start(), swarm: { ...start().swarm, tick: LAST_TICK - 2 } };
  expect(dodge.status(play(late, [TICK])).outcome).toBeUndefined();
  expect(dodge.status(play(late, ticks(2)))).toMatchObject({ outcome: { ending: "won" }, seconds: 3600 });
});

describe("added balls", () => {
  const settings = { ...DEFAULTS, grow: "on" };
  const swarmWhen = (done, chosen = settings) => {
    let swarm = startSwarm(chosen, 1);
    while (!done(swarm)) swarm = tickSwarm(swarm, chosen);
    return swarm;
  };

  test("come every 15 points, up to a limit, and only when asked for", () => {
    const count = ({ balls, waiting }) => balls.length + waiting.length;
    const counts = [12, 15, 30, 1000].map((score) => count(swarmWhen((swarm) => swarm.score >= score)));
    expect(counts).toEqual([4, 5, 6, MOST_BALLS]);
    expect(count(swarmWhen(({ score }) => score >= 100, DEFAULTS))).toBe(4);
  });

  test("are harmless while they give their warning", () => {
    const { waiting, ...rest } = swarmWhen((swarm) => swarm.waiting.length > 0);
    const onIt = {
      ...start(settings),
      swarm: { ...rest, waiting, balls: [] },
      player: waiting[0].ball.centre,
    };
    expect(dodge.draw(onIt, LOOK).shapes).toHaveLength(2);
    expect(play(onIt, ticks(WARNING_TICKS)).ending).toBeUndefined();
    expect(play(onIt, ticks(WARNING_TICKS + 1)).ending.kind).toBe("hit");
  });
});

describe("saving", () => {
  const holding = (text) => ({ checkpoint: { values: [text] } });
  const reopened = (state, seed, paused) =>
    dodge.restore(
      state.settings,
      seed,
      JSON.parse(JSON.stringify(dodge.save(state, paused))),
      holding(checkpointText(state.checkpoint)),
    );

  test("is exact after a pause, and about a second behind at most without one", () => {
    fc.assert(
      fc.property(anySettings, fc.nat(), anyInputs, (settings, seed, inputs) => {
        const state = inputs.reduce(
          (last, input) => (dodge.step(last, input).ending ? last : dodge.step(last, input)),
          start(settings, seed),
        );
        expect(reopened(state, seed, true)).toEqual(dodge.resume(state, {}));
        expect(state.swarm.tick - reopened(state, seed, false).swarm.tick).toBeLessThan(40);
      }),
      RUNS,
    );
  });

  test("takes the board's checkpoint over an older save, and refuses one that was edited", () => {
    const restore = (text) => dodge.restore(saved.settings, saved.seed, saved.save, holding(text));
    expect(dodge.status(restore(saved.checkpoint))).toMatchObject({ moves: 20, seconds: 21 });
    expect(() => restore(saved.checkpoint.replace("630", "930"))).toThrow("edited or cut short");
  });

  test("opens version 1, whose balls must fly as they did when it was written", () => {
    const state = dodge.restore(saved.settings, saved.seed, saved.save, {});
    expect(dodge.status(state)).toMatchObject(saved.status);
    expect(dodge.draw(state, LOOK).shapes.map(({ left, top }) => [left, top])).toEqual(saved.corners);
  });

  test.each([
    [null],
    [[2, 0, 240, 200, 0]],
    [[1, 1e12, 240, 200, 0]],
    [[1, 0, -5, 200, 0]],
    [[1, 0, 240, "200", 0]],
    [[1, 0.5, 240, 200, 0]],
    [[1, 0, 240, 200]],
  ])("refuses %j", (damaged) => {
    expect(() => dodge.restore(DEFAULTS, 1, damaged, {})).toThrow(/Invalid/);
  });
});
