import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { parseSave } from "../../../src/engine/saved-game";
import { blocks } from "../../../src/games/blocks";
import { anySettings, anyWords, begin, given, LOOK, pieceAt, play, score, stack, T } from "./playing";

const stored = (state, paused) => JSON.parse(JSON.stringify(blocks.save(state, paused)));
const reopened = (state, paused) => blocks.restore(state.settings, 1, stored(state, paused), {});

test("a paused game goes on exactly as it would have", () => {
  const pilots = fc.constantFrom("off", "off", "auto");
  fc.assert(
    fc.property(anySettings, pilots, anyWords(40), anyWords(20), (settings, pilot, before, after) => {
      const paused = play(begin({ ...settings, pilot }), [...before, "-left -right -down"].join(" "));
      const [kept, opened] = [paused, reopened(paused, true)].map((state) =>
        play(state, [...after, "10"].join(" ")),
      );
      expect(stored(opened, true)).toEqual(stored(kept, true));
      expect(blocks.draw(opened, LOOK)).toEqual(blocks.draw(kept, LOOK));
    }),
    { seed: 5, numRuns: 60 },
  );
});

test("a running game’s save is steady while a piece falls, and opens with that piece at the top", () => {
  const entered = play(begin(), "left drop 500 drop");
  const falling = play(entered, "turn left +down 200 -down 3000");
  expect(stored(falling, false)).toEqual(stored(entered, false));
  expect(blocks.draw(reopened(falling, false), LOOK)).toEqual(blocks.draw(entered, LOOK));
});

test("an article game keeps the table that it began with, and its mark", () => {
  const state = begin({ rules: "article" }, 1, { AG9: 11020406 });
  expect(blocks.reads(state.settings, "restore")).toEqual({});
  expect(blocks.reads(state.settings, "resume")).toEqual({});
  expect(pieceAt(given(reopened(state, false), T))).toBe("F1 H1 J1 L1");
  expect(blocks.status(reopened(state, false)).marks).toEqual(["edited"]);
});

test.each([
  ["a short row", (saved) => saved.progress.well.push("00."), "rows do not fit"],
  ["a full row", (saved) => saved.progress.well.push("0000000000"), "rows do not fit"],
  ["too many rows", (saved) => (saved.progress.well = new Array(31).fill("0.........")), "rows do not fit"],
  ["an eighth kind", (saved) => (saved.progress.queue[0] = 7), "Invalid value"],
  ["a piece in the floor", (saved) => (saved.fall.piece.row = 31), "piece does not fit"],
  ["a bad code", (saved) => (saved.table.codes[3] = "14000000"), "bad piece code"],
  ["a later version", (saved) => (saved.version = 2), "Expected 1"],
])("%s is refused", (_, spoil, message) => {
  const state = play(begin({ rules: "article" }, 1, { AD1: 1 }), "drop");
  const saved = stored(state, true);
  spoil(saved);
  expect(() => blocks.restore(state.settings, 1, saved, {})).toThrow(message);
});

test.each(["modern", "article"])("a %s save of version 1 still opens", (rules) => {
  const text = readFileSync(join(__dirname, `../../fixtures/blocks-${rules}-1.txt`), "utf8").trim();
  const { setup, state: saved } = parseSave(blocks, text);
  const state = blocks.restore(setup.settings, setup.seed, saved, {});
  const played = play(
    begin({ rules }, 7, { AG9: 11020406, Z2: "#123456" }),
    "left left drop hold right right drop turn 1200",
  );
  expect(blocks.draw(state, LOOK)).toEqual(blocks.draw(played, LOOK));
  expect([stack(play(state, "drop drop")), score(state)]).toEqual([
    stack(play(played, "drop drop")),
    score(played),
  ]);
});
