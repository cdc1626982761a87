import fc from "fast-check";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { addressOf } from "../../../src/engine/grid";
import { inEnglish } from "../../../src/engine/message";
import { snake } from "../../../src/games/snake";
import { afterAnyInputs, expectAgreement } from "./agreement";
import { started, Table } from "./table";

describe("the fills, the buffer, the state and the restored state agree", () => {
  test("after any inputs", () => fc.assert(afterAnyInputs, { seed: 4, numRuns: 6 }));

  test("on the second lap, with the first lap's records still on the sheet", () => {
    const game = started().tourWhile((state) => state.steps < 1000);
    game.draw().tourWhile((state) => state.steps < 1700);
    expect(game.state.ring.head).toBe(108);
    expectAgreement(game);
  });
});

test("neither a plain step nor a turn changes the save", () => {
  const game = started({ food: "book" });
  const before = snake.save(game.state, false);
  expect(snake.save(game.tick(3).press("up", "left").state, false)).toEqual(before);
  expect(snake.save(game.tick(3).state, false)).toEqual(before);
});

test("the most gaudy level still fits in a save", () => {
  const game = new Table({ level: "Mine" });
  for (let square = 0; square < 1600; square++) {
    const cell = { row: 7 + Math.floor(square / 40), column: 4 + (square % 40) };
    game.paintLevel(addressOf(cell), square % 2 ? "#FFFF00" : "#00B050");
  }
  expect(JSON.stringify(snake.save(game.start().state, true)).length).toBeLessThan(30000);
  expect(game.reopened().terrain).toEqual(game.state.terrain);
});

describe("while the pane was closed", () => {
  const midGame = () => started({ food: "book" }).tick(11).press("down").tick(5).draw();

  test("a cell was painted", () => {
    const game = midGame().set("snake.board", "fills", "AG33", "#262626");
    game.state = game.reopened();
    expect([game.status.marks, game.tick(2).cause]).toEqual([
      ["edited"],
      "The snake hit an obstacle at AG33.",
    ]);
  });

  test("the board was deleted", () => {
    const game = new Table().start().tick(4).draw();
    expect(game.reopened((saved, { ring }) => [saved, { ring }])).toEqual(game.state);
  });

  test("the hidden sheet was deleted", () => {
    expect(() => midGame().reopened((saved, { board }) => [saved, { board }])).toThrow(
      /hidden sheet .* is gone/,
    );
  });

  test("the score was raised: the game goes on, but sets no record", () => {
    const state = midGame().set("snake.ring", "values", "E25", 9000).reopened();
    expect([state.score, snake.status(state).marks]).toEqual([9000, ["edited"]]);
    expect(inEnglish(state.notice)).toMatch(/sets no record/);
  });

  test.each([
    ["A20", 4, 20],
    ["B20", "", 20],
    ["B16", 26.5, 16],
    ["A25", "AG", 25],
    ["D25", 3, 25],
    ["F25", -1, 25],
    ["C30", 99, 30],
  ])("%s of the hidden sheet became %j", (cell, value, row) => {
    expect(() => midGame().set("snake.ring", "values", cell, value).reopened()).toThrow(
      `Row ${row} of the hidden`,
    );
  });

  test("the frame that ate broke off before its save", () => {
    const game = started({ food: "book" }).tick(11).press("down").tick(2);
    const stale = snake.save(game.state, false);
    expect(
      game
        .tick()
        .draw()
        .reopened((_, readings) => [stale, readings]),
    ).toEqual({ ...game.state, meal: undefined });
  });

  test.each([
    { version: 2 },
    { ground: "1599." },
    { ground: "1600.!" },
    { ground: "1600x" },
    { food: [1600] },
    { generator: -1 },
    { turns: ["sideways"] },
  ])("the save gained %j", (change) => {
    expect(() => midGame().reopened((saved, readings) => [{ ...saved, ...change }, readings])).toThrow();
  });
});

test("a game stored in format 1 opens, and goes on as it would have", () => {
  const { settings, seed, saved, ring } = JSON.parse(
    readFileSync(join(__dirname, "../../fixtures/snake-1.json"), "utf8"),
  );
  const game = new Table(settings, seed);
  ring.forEach((row, index) =>
    row.forEach((value, column) =>
      game.set("snake.ring", "values", `${"ABCDEFG"[column]}${index + 1}`, value),
    ),
  );
  game.state = snake.restore(game.settings, seed, saved, { ring: game.read("restore").ring });
  expect([game.head, game.body.length, game.status.score, game.state.bonus]).toEqual(["AF29", 10, 17, 45]);
  expect([game.status.marks, game.draw().filled("#000000").length, game.filled("#FFFF00")]).toEqual([
    [],
    96,
    ["H10"],
  ]);
  expect(game.tick(4).press("up").tick(10).status.score).toBe(49);
});
