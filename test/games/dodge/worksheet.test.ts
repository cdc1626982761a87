import { dodge } from "../../../src/games/dodge";
import { startGame } from "../../support/arcade";
import { sharedStandIn } from "../../support/stand-in";
import { traffic } from "./traffic";

const excel = sharedStandIn();

const sheet = () => excel.sheet("Dodge");
const character = () => sheet().shapes.find(({ geometry }) => geometry === "SmileyFace");
const balls = () => sheet().shapes.filter(({ geometry }) => geometry === "Ellipse");
const centre = ({ left, top, width, height }) => [left + width / 2, top + height / 2];
const places = () => Object.fromEntries(sheet().shapes.map((shape) => [shape.name, centre(shape)]));

/** Every shape is where the physics has it, measured against the arena's real cells. */
function expectLinedUp({ state }) {
  const arena = sheet().bounds("C3:N12");
  const wanted = [state.player, ...state.swarm.balls.map((ball) => ball.centre)];
  const found = [character(), ...balls().sort((a, b) => a.name.localeCompare(b.name))].map(centre);
  expect(found).toHaveLength(wanted.length);
  wanted.forEach(({ x, y }, index) => {
    expect(found[index][0]).toBeCloseTo(arena.left + (x / 480) * arena.width, 0);
    expect(found[index][1]).toBeCloseTo(arena.top + (y / 400) * arena.height, 0);
  });
}

test("the balls and the character are shapes on a framed arena, and the score is a cell", async () => {
  const player = await startGame(excel, "dodge#1");
  const made = sheet().shapes.map(({ id }) => id);
  expect(balls()).toHaveLength(4);
  expect(sheet().fill("B2")).not.toBe(sheet().fill("C3"));
  expect(balls()[0].width).toBe(balls()[0].height);
  expectLinedUp(player);

  await player.ticks(120);
  expectLinedUp(player);
  expect(sheet().value("M1")).toBeGreaterThan(0);
  expect(sheet().value("M1")).toBe(player.status.score);
  expect(sheet().shapes.map(({ id }) => id)).toEqual(made);
});

test("the arena is no taller than Snake's 47 rows, and the shapes follow it to another cell size", async () => {
  const player = await startGame(excel, "dodge#1");
  for (const cellSize of [6, 24]) {
    await player.toggle();
    player.arcade.preferences.set({ cellSize });
    await player.toggle();
    await player.ticks(5);
    expect(sheet().bounds("A1:O13").height).toBe(47 * cellSize);
    expectLinedUp(player);
  }
});

test("held keys move the character's shape, right into the corner and no further", async () => {
  const player = await startGame(excel, "dodge:balls=1,speed=slow#1");
  player.press("up");
  player.press("left");
  await player.ticks(50);
  const { left, top } = sheet().bounds("C3");
  expect(character()).toMatchObject({ left, top });
});

test("the last frame shows the touch, and the score goes into the table", async () => {
  const player = await startGame(excel, "dodge:balls=8,speed=fast#1");
  const made = sheet().shapes.map(({ id }) => id);
  await player.ticks(2000);
  expect(player.arcade.phase).toBe("over");

  const [hitter, ...others] = balls().filter(({ fill }) => fill === "#FF453A");
  const [[x, y], [ballX, ballY]] = [centre(character()), centre(hitter)];
  expect(others).toEqual([]);
  expect(Math.hypot(x - ballX, y - ballY)).toBeLessThan((character().width + hitter.width) / 2);
  expect(sheet().value("F1")).toBe("Game over");
  expect(sheet().shapes.map(({ id }) => id)).toEqual(made);
  expect(excel.sheet("Scores").values("A1:L8").flat()).toContain(sheet().value("M1"));
});

test("an added ball shows as a ring before it moves", async () => {
  const player = await startGame(excel, "dodge:balls=11,speed=fast,grow=on#1");
  while (player.status.score < 15) await player.ticks(1);
  const ring = balls().at(-1);
  expect(balls()).toHaveLength(12);
  expect(ring).toMatchObject({ fill: sheet().fill("C3"), lineVisible: true });

  await player.ticks(47);
  const ball = balls().find(({ id }) => id === ring.id);
  expect(ball.fill).not.toBe(ring.fill);
  expect(ball.left).not.toBe(ring.left);
});

test("shapes never pile up over restarts", async () => {
  const player = await startGame(excel, "dodge:balls=9#1");
  for (const count of [9, 2, 5]) {
    await player.ticks(3);
    await player.end();
    await player.time.finish(player.arcade.useCode(`dodge:balls=${count}#2`));
    await player.toggle();
    expect(sheet().shapes).toHaveLength(count + 1);
    expectLinedUp(player);
  }
});

test("Resume puts back shapes that the user deleted or dragged", async () => {
  const player = await startGame(excel, "dodge#1");
  await player.ticks(10);
  await player.toggle();
  excel.user.deleteShape("Dodge", balls()[1].name);
  excel.user.dragShape("Dodge", character().name, 900, 900);
  await player.toggle();
  await player.ticks(1);
  expect(player.alert).toBe("");
  expectLinedUp(player);
});

test("a shape that is deleted in mid-game pauses it, and Resume carries on", async () => {
  const player = await startGame(excel, "dodge#1");
  excel.user.deleteShape("Dodge", balls()[0].name);
  await player.ticks(5);
  expect(player.arcade.phase).toBe("paused");
  await player.toggle();
  await player.ticks(1);
  expect(player.arcade.phase).toBe("running");
  expectLinedUp(player);
});

test("after a pause the game comes back exactly in a new pane", async () => {
  const player = await startGame(excel, "dodge#1");
  await player.ticks(100);
  player.tap("left");
  await player.ticks(1);
  await player.toggle();
  const before = { places: places(), status: player.status };
  await player.reopen();
  await player.toggle();
  expect({ places: places(), status: player.status }).toEqual(before);
});

test("closed without a pause, it comes back within a second or so", async () => {
  const player = await startGame(excel, "dodge#1");
  await player.ticks(110);
  await player.reopen();
  await player.toggle();
  expect(player.status.seconds).toBeGreaterThan(110 / 30 - 1.2);
  expectLinedUp(player);
});

describe("traffic", () => {
  const median = (requests) => requests.map(({ bytes }) => bytes).sort((a, b) => a - b)[requests.length >> 1];

  test("is one request a tick, at most 2,500 bytes with three balls, and reads nothing", async () => {
    const { requests, ticks, seconds } = await traffic(excel, "dodge:balls=3#4000000000", { latency: 10 });
    expect(Math.abs(requests.length - ticks)).toBeLessThanOrEqual(1);
    expect(ticks / seconds).toBeCloseTo(1000 / dodge.tickLength(), 0);
    expect(requests.filter(({ reads, release }) => reads || release)).toEqual([]);
    expect(Math.max(...requests.map(({ bytes }) => bytes))).toBeLessThanOrEqual(2500);
  });

  test("grows by at most 550 bytes a ball", async () => {
    const few = await traffic(excel, "dodge:balls=3#1");
    const many = await traffic(excel, "dodge:balls=12#1");
    expect((median(many.requests) - median(few.requests)) / 9).toBeLessThanOrEqual(550);
  });

  test("slows the game on a slow host, to 100 ms of it for each frame", async () => {
    const { requests, ticks } = await traffic(excel, "dodge#1", { latency: 300 });
    expect(ticks / requests.length).toBeLessThanOrEqual(3.1);
    expect(ticks / requests.length).toBeGreaterThan(2.8);
    expect(excel.peakInFlight).toBe(1);
  });
});
