import fc from "fast-check";
import { openArcade, startGame } from "../../support/arcade";
import { sharedStandIn } from "../../support/stand-in";
import { buffered, filled, goOnTour, MAROON } from "./on-sheet";

const excel = sharedStandIn();
const board = () => excel.sheet("Snake");
const expectAgreement = (player) => {
  expect(buffered(excel).sort()).toEqual(filled(excel, MAROON).sort());
  expect(player.mismatches()).toEqual([]);
};

test("the buffer wraps after row 1600, and the snake is rebuilt across the seam", async () => {
  const player = await startGame(excel, "snake:level=open#3", { log: false });
  await goOnTour(player, 1595);
  const [column, row, steps] = excel.sheet("Snake ring").values("A4:C4")[0];
  expect(steps).toBe(1595);
  expect(board().fills("A1:AR47")[row - 1][column - 1]).toBe(MAROON);
  expect(excel.sheet("Snake ring").values("A1601:G1601")[0].join("")).toBe("");
  expectAgreement(player);

  const before = buffered(excel);
  await player.reopen();
  await player.toggle();
  expect([player.alert, buffered(excel)]).toEqual(["", before]);
  await goOnTour(player, 20);
  expectAgreement(player);
});

test("after any inputs the fills, the buffer and the game agree", async () => {
  const action = fc.constantFrom("up", "down", "left", "right", "tick", "tick", "tick", "pause", "reopen");
  await fc.assert(
    fc.asyncProperty(fc.nat(), fc.array(action, { minLength: 10, maxLength: 30 }), async (seed, actions) => {
      const player = await openArcade(excel, `snake:wrap=on#${seed}`, {
        conditions: { latency: seed % 200 },
      });
      await player.toggle();
      for (const one of actions) {
        if (player.arcade.phase !== "running") await player.toggle();
        if (one === "tick") await player.ticks(3);
        else if (one === "pause") await player.toggle();
        else if (one === "reopen") await player.reopen();
        else player.tap(one);
      }
      if (player.arcade.phase === "ready" || player.arcade.phase === "paused") await player.toggle();
      if (player.arcade.phase === "running") await player.toggle();
      expect(player.alert).toBe("");
      expectAgreement(player);
    }),
    { seed: 1, numRuns: 15, endOnFailure: true },
  );
});

test("each step of a long game is one request: at most 3,000 bytes, or 4,500 if it eats and so saves", async () => {
  const player = await startGame(excel, "snake:pilot=auto#5");
  await player.ticks(1500);
  const sizes = (saving) =>
    excel.requests.filter(({ json }) => json.includes("SheetArcade 1") === saving).map(({ bytes }) => bytes);
  expect([excel.requests.length, sizes(true).length]).toEqual([1500, buffered(excel).length - 9]);
  expect(Math.max(...sizes(false))).toBeLessThanOrEqual(3000);
  expect(Math.max(...sizes(true))).toBeLessThanOrEqual(4500);
});
