import { buffered, MAROON } from "../games/snake/on-sheet";
import { openArcade, startGame } from "../support/arcade";
import { sharedStandIn } from "../support/stand-in";

const excel = sharedStandIn();
const CODE = "snake:level=open,food=book";
const rough = (latency) => ({ latency, jitter: latency, stallChance: 0.15, stall: 1500 });

/** When each step became visible, read from the hidden sheet. */
async function watch(player, done, each = () => {}) {
  const seen = [];
  await player.time.pass(600_000, () => {
    const steps = Math.max(...excel.sheet("Snake ring").values("C1:C100").flat().map(Number));
    if (steps !== seen.at(-1)?.steps) {
      seen.push({ steps, at: player.time.now() });
      each(steps);
    }
    return done(steps) || player.arcade.phase !== "running";
  });
  return seen;
}

describe.each([5, 50, 250, 1000])("at %i ms a batch, with jitter and stalls", (latency) => {
  test("one batch is in flight, no cell is jumped and no key is lost", async () => {
    const player = await startGame(excel, CODE, { conditions: rough(latency), seed: latency });
    const turns = { 2: ["up", "left"], 8: ["up", "right"], 14: ["up", "left"] };
    const seen = await watch(
      player,
      (steps) => steps === 22,
      (steps) => turns[steps]?.forEach((control) => player.tap(control)),
    );
    expect(seen.map(({ steps }) => steps)).toEqual([...Array(23).keys()]);
    expect([buffered(excel).at(-1).slice(-2), excel.sheet("Snake").value("E5")]).toEqual(["23", "sx"]);
    expect([excel.peakInFlight, player.alert]).toEqual([1, ""]);
  });

  test.each([1, 2, 3])(
    "a key pressed within a tick of seeing the wall saves the snake (%i)",
    async (seed) => {
      const player = await startGame(excel, CODE, { conditions: rough(latency), seed });
      await player.time.pass(600_000, () => excel.sheet("Snake").fill("AQ26") === MAROON);
      await player.time.pass(90);
      player.tap("up");
      await player.time.pass(10_000, () => excel.sheet("Snake").fill("AQ25") === MAROON);
      expect(excel.sheet("Snake").fill("AQ25")).toBe(MAROON);
    },
  );

  test.each(["blocks#1", "dodge:balls=1#1"])("%s stays within 100 ms of what Excel shows", async (code) => {
    const player = await startGame(excel, code, { conditions: { latency } });
    await player.time.pass(1000);
    expect(player.round.clock.time).toBeGreaterThan(0);
    excel.setConditions({ silent: true });
    // A frame that is already on its way is still answered. The next one is not.
    await player.time.pass(latency);
    await player.time.pass(3000, () => player.round.frames.painting);
    const before = player.round.clock.time;
    await player.time.pass(3000);
    const held = player.round.clock.time;
    expect([player.arcade.phase, held - before <= 100]).toEqual(["running", true]);
    excel.setConditions({ silent: false });
    await player.time.pass(5000, () => player.round.clock.time > held);
    expect(player.round.clock.time).toBeGreaterThan(held);
  });
});

test("painting time is not added to the tick", async () => {
  const player = await startGame(excel, "snake:level=open,wrap=on,food=book", {
    conditions: { latency: 80 },
  });
  await player.time.pass(60_050);
  expect([player.status.moves, player.round.clock.speed]).toEqual([600, 1]);
});

test("the clock knows the real speed on a slow host", async () => {
  const player = await startGame(excel, "snake:level=open,wrap=on,food=book", {
    conditions: { latency: 250 },
  });
  await player.time.pass(10_000);
  expect(player.status.moves).toBeGreaterThanOrEqual(39);
  expect(player.round.clock.speed).toBeCloseTo(0.4, 1);
});

test.each([
  ["dodge#1", 250, 0.4],
  ["dodge#1", 20, 1],
  ["blocks:pilot=auto#1", 20, 1],
  ["snake:speed=2000#1", 250, 1],
  ["snake:speed=50,wrap=on#1", 250, 0.2],
])("the speed of %s at %i ms a batch is %d", async (code, latency, speed) => {
  const player = await startGame(excel, code, { conditions: { latency } });
  await player.time.pass(3900);
  expect([player.arcade.phase, player.round.clock.speed]).toEqual(["running", expect.closeTo(speed, 1)]);
});

test("turning does not cost a slow host any speed", async () => {
  const player = await startGame(excel, CODE, { conditions: { latency: 250 } });
  const seen = await watch(
    player,
    (steps) => steps === 10,
    (steps) => player.tap(steps % 2 ? "up" : "right"),
  );
  expect(seen.at(-1).at - seen[1].at).toBe(9 * 250);
});

test("time lost in a stall is not made up", async () => {
  const player = await startGame(excel, CODE);
  excel.inject({ lateBy: 1500 });
  const seen = await watch(player, (steps) => steps === 6);
  const gaps = seen.slice(2).map(({ at }, index) => at - seen[index + 1].at);
  expect(gaps.slice(1)).toEqual([100, 100, 100, 100]);
});

test("a paused game sends nothing", async () => {
  const player = await startGame(excel, CODE);
  await player.toggle();
  excel.clearLog();
  await player.time.pass(60_000);
  expect(excel.requests).toEqual([]);
});

test.each(["Play", "Resume"])(
  "%s counts down for less than two seconds, or until a key is pressed",
  async (button) => {
    const countingDown = async () => {
      const player = await openArcade(excel, CODE);
      if (button === "Resume") await player.toggle().then(() => player.toggle());
      await player.time.finish(player.arcade.toggle());
      await player.time.pass(1000);
      expect([player.arcade.phase, buffered(excel).at(-1)]).toEqual(["countdown", "V26"]);
      return player;
    };
    await (await countingDown()).time.pass(950);
    expect(buffered(excel).at(-1)).toBe("W26");

    const player = await countingDown();
    player.tap("up");
    await player.time.pass(100);
    expect(buffered(excel).at(-1)).toBe("V25");
  },
);
