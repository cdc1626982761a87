import { lengthOf } from "../../../src/games/snake/ring";
import { started, Table } from "./table";

test.each([{ level: "open" }, { level: "garden" }, { level: "lanes", wrap: "on" }])(
  "the autopilot eats and lives on %j, also after the pane is reopened",
  (settings) => {
    const game = new Table({ ...settings, pilot: "auto" }).start().tick(500).draw();
    const length = lengthOf(game.state.ring);
    game.state = game.reopened();
    game.tick(500);
    expect([game.cause, game.status.marks]).toEqual([undefined, ["pilot"]]);
    expect(length).toBeGreaterThan(15);
    expect(lengthOf(game.state.ring)).toBeGreaterThan(length + 6);
  },
);

test("the autopilot avoids an obstacle that is painted on its route", () => {
  const game = started({ pilot: "auto", food: "book" }).tick();
  const next = started({ pilot: "auto", food: "book" }).tick(2).head;
  game.paintBoard({ [next]: "#000000" }).tick(100);
  expect([game.cause, game.status.score > 0]).toEqual([undefined, true]);
});
