import fc from "fast-check";
import { inEnglish } from "../../../src/engine/message";
import { Random } from "../../../src/engine/random";
import { puzzle } from "../../../src/games/puzzle";
import { deal, goal, isSolvable, isSolved } from "../../../src/games/puzzle/board";
import { solve } from "../../../src/games/puzzle/solver";
import { hint } from "../../../src/games/puzzle/status";
import { after, begin, click, command, LOOK, press, shown, TICK } from "./playing";

const SIZES = [3, 4, 5, 6, 7, 8, 9, 10];
const THREE_TO_GO = { board: "1-2-3-4-5-6-7-8-9-10-11-12-0-13-14-15" };

describe("deals", () => {
  test("a seed gives the board that it always has", () => {
    expect(begin({}, 7).dealt).toEqual([15, 0, 3, 6, 7, 13, 4, 8, 14, 2, 11, 10, 1, 9, 12, 5]);
  });

  test.each(SIZES)("of size %i hold every tile, are solvable and differ by seed", (size) => {
    const boards = Array.from({ length: 20 }, (_, seed) => begin({ size }, seed).dealt);
    for (const board of boards) {
      expect([...board].sort()).toEqual([...goal(size)].sort());
      expect(isSolvable(board)).toBe(true);
    }
    expect(new Set(boards.map(String)).size).toBe(20);
  });

  test("put every tile in every place equally often", () => {
    const counts = new Array(81).fill(0);
    for (let seed = 0; seed < 9000; seed++)
      deal(3, new Random(seed)).forEach((tile, place) => counts[tile * 9 + place]++);
    const chiSquared = counts.reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0);
    expect(chiSquared).toBeLessThan(120);
  });

  test("draw again when the shuffle comes out solved", () => {
    const shuffles = [goal(3), [1, 2, 3, 4, 5, 6, 7, 0, 8]];
    expect(deal(3, { shuffled: () => shuffles.shift() })).toEqual([1, 2, 3, 4, 5, 6, 7, 0, 8]);
  });
});

describe("moves", () => {
  test("an arrow slides a tile its way, and does nothing at an edge", () => {
    const state = begin(THREE_TO_GO);
    expect(shown(after(state, press("left"))).values.slice(12)).toEqual([13, "", 14, 15]);
    expect(shown(after(state, press("down"))).values.slice(8, 13)).toEqual(["", 10, 11, 12, 9]);
    expect(after(state, press("right"), press("up"))).toBe(state);
  });

  test.each(["none", "balloon"])(
    "a click slides a whole run, which one undo takes back (picture: %s)",
    (picture) => {
      const state = begin({ ...THREE_TO_GO, picture });
      const slid = after(state, click(state, 0));
      expect(slid.history.board.filter((_, place) => place % 4 === 0)).toEqual([0, 1, 5, 9]);
      expect(puzzle.status(slid).moves).toBe(3);
      expect(puzzle.draw(after(slid, command("undo")), LOOK)).toEqual(puzzle.draw(state, LOOK));
      expect(after(slid, command("undo"), command("redo")).history).toEqual(slid.history);
    },
  );

  test("a click on the gap, out of line or off the board does nothing", () => {
    const state = begin(THREE_TO_GO);
    expect(after(state, click(state, 12), click(state, 11), click(state, 16))).toBe(state);
  });

  test("a new move ends what could be redone", () => {
    const state = after(begin(THREE_TO_GO), press("left"), command("undo"), press("down"));
    expect(after(state, command("redo"))).toBe(state);
  });

  test("restart puts back the tiles and the moves, but not the clock or a mark", () => {
    const state = begin({ size: 3 });
    const hint = command("hint", solve(state.dealt).tiles);
    const again = after(state, hint, TICK, press("left"), press("right"), TICK, command("restart"));
    expect(shown(again)).toEqual(shown(state));
    expect(puzzle.status(again)).toMatchObject({ moves: 0, seconds: 2, marks: ["hint"] });
  });

  test("tiles and clock stop at a win", () => {
    const state = begin(THREE_TO_GO);
    const won = after(state, TICK, click(state, 15));
    expect(puzzle.status(won)).toMatchObject({
      moves: 3,
      seconds: 1,
      marks: ["edited"],
      outcome: { ending: "won" },
    });
    expect(
      after(won, TICK, press("right"), click(won, 12), command("undo"), command("restart"), { kind: "quit" }),
    ).toBe(won);
  });

  test("undoing everything always leads back to the deal", () => {
    const places = fc.array(fc.nat(24), { maxLength: 80 });
    const property = fc.property(fc.nat(), places, (seed, clicks) => {
      const state = begin({ size: 5 }, seed);
      const played = after(state, ...clicks.map((place) => click(state, place)));
      expect(isSolvable(played.history.board)).toBe(true);
      expect(after(played, ...clicks.map(() => command("undo"))).history).toMatchObject({
        board: state.dealt,
        moves: 0,
      });
    });
    fc.assert(property, { seed: 1, numRuns: 40 });
  });
});

describe("help", () => {
  test("a hint points out one tile and moves none", () => {
    const state = begin(THREE_TO_GO);
    const hinted = after(state, command("hint", [13, 14, 15]));
    expect(inEnglish(hint(hinted))).toBe("Hint: slide tile 13 left.");
    expect(shown(hinted).values).toEqual(shown(state).values);
    expect(
      shown(hinted).fills.flatMap((fill, place) => (fill === shown(state).fills[place] ? [] : place)),
    ).toEqual([13]);
  });

  test("later hints follow the same solution, until the player leaves it", () => {
    const hinted = after(begin(THREE_TO_GO), command("hint", [13, 14, 15]));
    expect(after(hinted, click(hinted, 14), command("hint")).solution).toEqual([15]);
    expect(hint(after(hinted, press("down"), command("hint")))).toBeUndefined();
  });

  test("a hint names no number that the tiles do not show", () => {
    const state = begin({ ...THREE_TO_GO, picture: "balloon", numbers: "off" });
    expect(inEnglish(hint(after(state, command("hint", [13, 14, 15]))))).toBe(
      "Hint: slide the marked tile left.",
    );
  });

  test("a proof lasts only as long as its solution", () => {
    const proven = after(begin(THREE_TO_GO), command("hint shortest", [13, 14, 15]));
    expect(after(proven, press("left"), command("hint"))).toMatchObject({ solution: [14, 15], proven: true });
    expect(after(proven, command("hint", [9, 9, 13, 14, 15])).proven).toBe(false);
  });

  test("a solution for some other board is ignored, and leaves no mark", () => {
    const state = begin();
    expect(after(state, command("solve", [13, 14, 15]), command("hint", [0]), command("hint", [99]))).toBe(
      state,
    );
  });

  test.each([3, 8])("Solve plays size %i out within 20 seconds", (size) => {
    let state = begin({ size });
    const { tiles } = solve(state.dealt);
    state = after(state, command("solve", tiles), ...new Array(160).fill(TICK));
    expect(isSolved(state.history.board)).toBe(true);
    expect(puzzle.status(state)).toMatchObject({ moves: tiles.length, marks: ["pilot"] });
    expect(puzzle.status(state).seconds).toBeLessThanOrEqual(20);
  });

  test.each([command("stop"), press("right"), command("undo")])("%j stops Solve", (input) => {
    const stopped = after(begin(THREE_TO_GO), command("solve", [13, 14, 15]), input);
    expect(after(stopped, TICK, TICK).history).toBe(stopped.history);
  });
});

test.each([false, true])(
  "tiles in their place have a fill of their own (colour-blind: %s)",
  (colourBlind) => {
    const { fills } = shown(begin(THREE_TO_GO), { ...LOOK, colourBlind });
    expect(new Set(fills.slice(0, 12)).size).toBe(1);
    expect(new Set(fills.slice(11)).size).toBe(3);
  },
);
