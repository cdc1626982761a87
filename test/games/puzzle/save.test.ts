import { readFileSync } from "node:fs";
import fc from "fast-check";
import { puzzle } from "../../../src/games/puzzle";
import { after, begin, click, command, shown, TICK } from "./playing";

const reopen = (state, seed = 1) =>
  puzzle.restore(state.settings, seed, JSON.parse(JSON.stringify(puzzle.save(state, false))), {});

test("a game comes back exactly, with all that can be undone and redone", () => {
  const state = begin({ size: 6 });
  const input = fc.oneof(
    { arbitrary: fc.nat(35).map((place) => click(state, place)), weight: 5 },
    fc.constantFrom(TICK, command("undo"), command("undo"), command("redo"), command("restart")),
  );
  const property = fc.property(fc.array(input, { maxLength: 80, size: "max" }), (inputs) => {
    const played = after(state, ...inputs);
    expect(reopen(played)).toEqual(played);
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});

test("a very long game still fits its save", () => {
  let state = begin({ board: "8-6-7-2-5-4-0-3-1" });
  for (let count = 0; count < 8000; count++) state = after(state, click(state, 8), click(state, 6));
  expect(JSON.stringify(puzzle.save(state, true)).length).toBeLessThan(11000);
  expect(puzzle.status(after(reopen(state), command("undo"))).moves).toBe(31998);
});

describe("a save of version 1", () => {
  const saved = JSON.parse(readFileSync("test/fixtures/puzzle-save-1.json", "utf8"));
  const open = (changes = {}) => puzzle.restore(begin({ size: 3 }).settings, 7, { ...saved, ...changes }, {});

  test("opens", () => {
    expect(puzzle.status(open())).toMatchObject({ moves: 3, seconds: 42, marks: ["hint"] });
    expect(shown(after(open(), command("undo"), command("undo")))).toEqual(shown(begin({ size: 3 }, 7)));
    expect(puzzle.status(after(open(), command("redo"))).moves).toBe(4);
  });

  test.each([
    { board: [1, 2, 3] },
    { board: [1, 1, 3, 4, 5, 6, 7, 8, 0] },
    { board: [2, 1, 3, 4, 5, 6, 7, 8, 0], done: "", undone: "" },
    { done: "lll" },
    { done: "sideways" },
    { undone: "u9" },
    { moves: 1 },
    { moves: 0, done: "" },
    { milliseconds: -1 },
    { version: 2 },
  ])("is refused with %j", (changes) => {
    expect(() => open(changes)).toThrow();
  });
});
