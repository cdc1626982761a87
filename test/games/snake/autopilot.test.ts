import fc from "fast-check";
import { steer } from "../../../src/games/snake/autopilot";
import { BOOK_START, referee } from "./autopilot-referee";

const RUNS = { seed: 7, numRuns: 80 };

const evenSide = fc.constantFrom(2, 4, 6, 8, 10);
const openMatch = fc.record({
  width: evenSide,
  height: evenSide,
  seed: fc.nat(),
  foods: fc.integer({ min: 1, max: 4 }),
  wrap: fc.boolean(),
  mostSteps: fc.constant(10_000),
});

/** `#` is an obstacle, `*` a food, and the digits are the body from tail to head. */
function boardOf(rows, wrap = false) {
  const marks = [...rows.join("")];
  const cellsOf = (mark) => marks.flatMap((each, cell) => (each === mark ? [cell] : []));
  const body = [..."123456789"].flatMap(cellsOf);
  return {
    width: rows[0].length,
    height: rows.length,
    wrap,
    obstacles: cellsOf("#"),
    foods: cellsOf("*"),
    body,
  };
}

describe("on an open board with even sides", () => {
  test("it fills the board, with any number of foods", () => {
    fc.assert(
      fc.property(openMatch, (match) => {
        expect(referee(match)).toMatchObject({ ending: "full", length: match.width * match.height });
      }),
      RUNS,
    );
  });

  test("it fills the board when food keeps coming just ahead, so that the tail hardly moves", () => {
    fc.assert(
      fc.property(openMatch, (match) => {
        const gap = (a, b) =>
          Math.abs((a % match.width) - (b % match.width)) +
          Math.abs(Math.floor(a / match.width) - Math.floor(b / match.width));
        const serve = (free, body) => free.sort((a, b) => gap(a, body.at(-1)) - gap(b, body.at(-1)))[0];
        expect(referee({ ...match, serve }).ending).toBe("full");
      }),
      RUNS,
    );
  });

  test("it fills the board although it keeps losing its memory", () => {
    fc.assert(
      fc.property(openMatch, (match) => {
        expect(referee({ ...match, amnesia: 0.2 }).ending).toBe("full");
      }),
      { ...RUNS, numRuns: 40 },
    );
  });

  test("it does not turn back early on a board two cells wide, where both ends of a turn are the frame", () => {
    expect(referee({ width: 2, height: 6, seed: 10, foods: 4, mostSteps: 1000 }).ending).toBe("full");
  });

  test.each([
    ["right on an even row", [18, 19, 20, 21]],
    ["right on an odd row", [26, 27, 28, 29]],
    ["up the edge", [40, 32, 24, 16]],
    ["both ways against the lanes", [18, 19, 20, 12, 13, 14, 22]],
  ])("it fills the board from a body that lies %s", (_, body) => {
    expect(referee({ width: 8, height: 8, body, seed: 1, mostSteps: 5000 }).ending).toBe("full");
  });

  test("it takes well under half the steps of a fixed tour", () => {
    const cells = 16 * 16;
    const fixedTour = (cells * cells) / 4;
    expect(referee({ width: 16, height: 16, seed: 1 }).steps).toBeLessThan(0.4 * fixedTour);
  });

  test("it goes nearly straight to its first foods in the real game", () => {
    const { ending, length } = referee({ ...BOOK_START, seed: 1, mostSteps: 1000 });
    expect(ending).toBe("unfinished");
    expect(length).toBeGreaterThan(9 + 25);
  });
});

describe("among obstacles, or with an odd side", () => {
  const ROOMS = boardOf([
    ".....#....",
    ".123.#....",
    "..........",
    "..........",
    "##..###..#",
    ".....#....",
    "..........",
    "..........",
    ".....#....",
  ]);

  test.each([
    ["rooms", ROOMS],
    ["rooms that wrap round", { ...ROOMS, wrap: true }],
    ["an odd board", { ...ROOMS, width: 9, obstacles: [] }],
  ])("it nearly fills %s, and the game ends", (_, board) => {
    for (const seed of [1, 2, 3]) {
      const { ending, length } = referee({ ...board, seed, foods: seed, mostSteps: 20_000 });
      expect(ending).not.toBe("unfinished");
      expect(length).toBeGreaterThan(0.85 * (board.width * board.height - board.obstacles.length));
    }
  });

  const DEAD_END = boardOf(["#.#...", "#.#...", "......", ".123..", "......"]);

  test("it leaves a food in a dead end for as long as there are others", () => {
    const served = [1, 29];
    const serve = (free) => served.shift() ?? free.at(-1);
    const result = referee({ ...DEAD_END, seed: 1, foods: 2, serve, mostSteps: 5000 });
    expect(result.length).toBeGreaterThan(12);
  });

  test("it takes that food in the end rather than circle for ever", () => {
    const result = referee({ ...DEAD_END, seed: 1, foods: 1, serve: (free) => free[0], mostSteps: 5000 });
    expect(result).toMatchObject({ ending: "dead", length: 4 });
    expect(result.steps).toBeGreaterThan(100);
  });

  test("it crosses the frame when that is the way", () => {
    expect(steer(boardOf(["........", "*#...123", "........"], true)).cell).toBe(8);
  });

  test("it knows that the cell which the tail is about to leave is fatal", () => {
    expect(steer(boardOf(["14#*", "23#."])).cell).toBeUndefined();
  });
});

describe("its memory", () => {
  const before = boardOf(["......", "123..*", "......", "......"]);
  const first = steer(before);
  const after = { ...before, body: [...before.body.slice(1), first.cell] };

  test("is a value that steering leaves as it was", () => {
    const copy = JSON.stringify([after, first.memory]);
    expect(steer(after, first.memory)).toEqual(steer(after, first.memory));
    expect(JSON.stringify([after, first.memory])).toBe(copy);
  });

  test("is dropped when someone paints an obstacle in the way, or moves the food", () => {
    const planned = steer(after, first.memory).cell;
    expect(steer({ ...after, obstacles: [planned] }, first.memory).cell).not.toBe(planned);
    expect(steer({ ...after, foods: [18] }, first.memory).memory.route.at(-1)).toBe(18);
  });

  test("is not needed to keep moving on a board without food", () => {
    let board = { ...before, foods: [] };
    for (let move = 0; move < 50; move++) {
      const { cell } = steer(board);
      expect([undefined, ...board.body]).not.toContain(cell);
      board = { ...board, body: [...board.body.slice(1), cell] };
    }
  });
});
