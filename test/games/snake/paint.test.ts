import { addressOf, area } from "../../../src/engine/grid";
import { meaningOf } from "../../../src/games/snake/colours";
import { addFood } from "../../../src/games/snake/food";
import { LEVELS } from "../../../src/games/snake/levels";
import { lengthOf } from "../../../src/games/snake/ring";
import { headOf } from "../../../src/games/snake/state";
import { cellsOf, squareAt, started, Table } from "./table";

const BLACK = "#000000";
const BLUE = "#0070C0";
const painted = (settings = {}) => new Table({ level: "Mine", ...settings });

describe("Excel's palette: the Office themes of 2013 and 2023 with their tints, and the standard colours", () => {
  const meanings = (colours) => new Set(colours.split(/\s+/).map((colour) => meaningOf(`#${colour}`)));

  test("black and every dark grey is an obstacle", () => {
    const dark = `000000 0D0D0D 262626 404040 595959 7F7F7F 808080 757171 3A3838 161616 747474 393939 171717
      7B7B7B 525252 44546A 333F4F 222B35`;
    expect(meanings(dark)).toEqual(new Set(["wall"]));
  });

  test("every clear blue is food", () => {
    const blues = `000080 0000FF 0070C0 00B0F0 002060 4472C4 B4C6E7 8EA9DB 305496 203764 5B9BD5 BDD7EE 9BC2E6
      2F75B5 1F4E78 0E2841 A6C9EC 4D93D9 215C98 153D64 156082 83CCEB 44B3E1 0F9ED5 94DCF8 61CBF3 0C769E`;
    expect(meanings(blues)).toEqual(new Set(["food"]));
  });

  test("pale greys, the faintest blues and all other hues are neither", () => {
    const others = `F2F2F2 D9D9D9 BFBFBF A6A6A6 E7E6E6 D6DCE4 D9E1F2 DDEBF7 C00000 FF0000 FFC000 FFFF00 92D050
      00B050 7030A0 ED7D31 833C0C 806000 70AD47 375623 196B24 0C3512 A02B93 51154A 00FFFF`;
    expect(meanings(others)).toEqual(new Set(["other"]));
  });

  test("white is empty, like no fill", () => {
    expect([meaningOf("#FFFFFF"), meaningOf(null)]).toEqual(["empty", "empty"]);
  });
});

describe("built-in levels", () => {
  test.each(LEVELS.map(({ id }) => id))(
    "%s is read back from its sheet unchanged, and has no traps",
    (level) => {
      const game = new Table({ level }).start();
      const open = 1600 - game.filled(BLACK).length;
      expect([game.status.marks, game.notice]).toEqual([[], undefined]);
      expect([game.state.terrain.reachable.length, game.state.terrain.safe.length]).toEqual([open, open]);
      expect(game.tick(12).cause).toBeUndefined();
    },
  );

  test("the default has obstacles, but none in row 26", () => {
    const walls = new Table().start().filled(BLACK);
    expect(walls.length).toBeGreaterThan(50);
    expect(walls.filter((cell) => /\D26$/.test(cell))).toEqual([]);
  });

  test("a changed sheet is played as it is, but sets no record", () => {
    const game = new Table({ level: "open" }).paintLevel("H10", BLACK).start();
    expect([game.filled(BLACK), game.status.marks]).toEqual([["H10"], ["edited"]]);
    expect(game.notice).toMatch(/built-in level has been changed/);
  });
});

describe("a painted level", () => {
  test("gives its obstacles and food, in the game's own colours", () => {
    const game = painted().paintLevel("H10:I10", "#404040").paintLevel("X26", BLUE).start();
    expect([game.filled(BLACK), game.filled("#0066FF"), game.status.marks]).toEqual([
      ["H10", "I10"],
      ["X26"],
      [],
    ]);
    expect(game.tick(2).status.score).toBe(29);
  });

  test.each(["N26", "V26", "W26"])("is refused with an obstacle on %s", (cell) => {
    expect(() => painted().paintLevel(cell, BLACK).start()).toThrow(`The obstacle at ${cell} `);
  });

  test("keeps a solid frame despite a gap, and names the gap", () => {
    const game = painted().paintLevel("AR26", null).start();
    expect(game.notice).toMatch(/^The frame has a gap at AR26,/);
    expect(game.tick(22).cause).toBe("The snake hit the frame at AR26.");
    expect(painted({ wrap: "on" }).paintLevel("AR26", null).start().notice).toBeUndefined();
  });

  test("names other colours and leaves them where they are, under the passing snake too", () => {
    const game = painted({ food: "book" }).paintLevel("X26", "#FFFF00").start();
    expect(game.notice).toMatch(/^The colour at X26 /);
    expect(game.tick(3).paintBoard({}).filled("#FFFF00")).toEqual([]);
    expect([game.tick(9).draw().filled("#FFFF00"), game.cause]).toEqual([["X26"], undefined]);
  });

  test("says of a dark green or maroon that it is no obstacle, and what is", () => {
    expect(painted().paintLevel("H10", "#375623").paintLevel("J12", "#800000").start().notice).toBe(
      "The colour at J12 is the snake's own, so it is left out. Use black for obstacles. " +
        "The colour at H10 is not black, dark grey or blue, so the snake passes over it.",
    );
  });

  test("names a few cells of many", () => {
    expect(painted().paintLevel("D7:M7", "#00B050").start().notice).toContain(
      "D7, E7, F7, G7, H7, I7 and 4 more",
    );
  });

  test("puts no food in a sealed pocket, not even painted food", () => {
    const game = painted()
      .paintLevel("D9:F9", BLACK)
      .paintLevel("F7:F8", BLACK)
      .paintLevel("D7", BLUE)
      .start();
    expect(game.notice).toBe("The snake cannot reach D7, E7, D8, E8, so no food goes there.");
    expect(game.food).toHaveLength(1);
    expect(game.food).not.toContain("D7");
  });

  test("has no pocket where wrap-around leads in", () => {
    const game = painted({ wrap: "on" }).paintLevel("D9:F9", BLACK).paintLevel("F7:F8", BLACK).start();
    expect(game.notice).toBeUndefined();
  });

  test("is won when all that can be reached is full", () => {
    const game = painted()
      .paintLevel("D7:AQ46", BLACK)
      .paintLevel("N25:W26", null)
      .paintLevel("D7", null)
      .start();
    const turns = { [squareAt("W26")]: "up", [squareAt("W25")]: "left", [squareAt("N25")]: "down" };
    for (let tick = 0; tick < 400; tick++)
      game.press(turns[headOf(game.state)] ?? (game.head === "N26" && "right")).tick();
    expect([game.status.outcome?.ending, lengthOf(game.state.ring)]).toEqual(["won", 20]);
  });

  test("keeps food out of a blind alley while there is other room", () => {
    let { state } = painted().paintLevel("D8:M8", BLACK).start();
    while (state.food.length < 1581) state = addFood(state);
    expect(new Set(state.food.slice(-10))).toEqual(
      new Set(cellsOf("D7:M7").map((cell) => squareAt(addressOf(cell)))),
    );
  });
});

describe("a painted level with rows or columns inserted or deleted", () => {
  /** Draws the level again as a frame at one address, with the start at another. */
  function redrawn(frame, start) {
    const { row, column, rows, columns } = area(frame);
    const inside = { row: row + 1, column: column + 1, rows: rows - 2, columns: columns - 2 };
    return painted()
      .paintLevel("C6:AR47", null)
      .paintLevel(frame, BLACK)
      .paintLevel(inside, null)
      .paintLevel(start, "#800000");
  }

  test.each([
    ["a row above", "C7:AR48", "N27:V27", "H11"],
    ["a column before", "D6:AS47", "O26:W26", "I10"],
    ["all the margins gone", "A1:AP42", "L21:T21", "F5"],
    ["as far as it can go", "O19:BD60", "Z39:AH39", "T23"],
  ])("is the same level: %s", (_, frame, start, wall) => {
    const game = redrawn(frame, start).paintLevel(wall, BLACK).start();
    expect([game.filled(BLACK), game.notice]).toEqual([["H10"], undefined]);
  });

  test("names a blocked start where it now is", () => {
    expect(() => redrawn("C7:AR48", "N27:V27").paintLevel("W27", BLACK).start()).toThrow(/at W27 .* N27:W27/);
  });

  test.each([
    ["C6:AR48", "N27:V27"],
    ["C6:AQ47", "N26:V26"],
    ["C6:AS48", "N26:V26"],
    ["C30:AR71", "N50:V50"],
  ])("is refused when its frame has become %s", (frame, start) => {
    expect(() => redrawn(frame, start).start()).toThrow("must be 42 rows by 42 columns");
  });

  test("is not mistaken for one with thick walls, or with an edge rubbed out", () => {
    const thick = painted().paintLevel("A1:BD60", BLACK).paintLevel("E8:AP45", null).paintLevel("C9", null);
    expect(thick.paintLevel("N26:V26", "#800000").start().filled(BLACK)).toHaveLength(4 * 39);
    expect(painted().paintLevel("C6:AR6", null).paintLevel("H10", BLACK).start().filled(BLACK)).toEqual([
      "H10",
    ]);
    expect(painted().paintLevel("C6:AR47", null).paintLevel("H10:Z10", BLACK).start().filled(BLACK)[0]).toBe(
      "H10",
    );
  });
});

describe("painting during a pause", () => {
  test("nothing painted changes nothing", () => {
    const game = started().tick(5);
    const before = game.state;
    expect(game.paintBoard({}).state).toEqual(before);
  });

  test("blue is more food, and the game sets no record", () => {
    const game = started({ food: "book" }).paintBoard({ W26: BLUE }).tick();
    expect([game.status.score, game.food.length, game.status.marks]).toEqual([30, 2, ["edited"]]);
  });

  test("a rubbed-out obstacle is gone", () => {
    const game = new Table().start();
    const [wall] = game.filled(BLACK);
    expect(game.paintBoard({ [wall]: null }).filled(BLACK)).not.toContain(wall);
    expect(game.status.marks).toEqual(["edited"]);
  });

  test.each([[{ AG29: null }], [{ AG29: BLACK }], [{ "AF28:AH30": BLACK, AG29: BLUE }]])(
    "food that is lost to %j is replaced",
    (fills) => expect(started({ food: "book" }).paintBoard(fills).food).toEqual(["AB19"]),
  );

  test("paint on the snake does not count, and says so", () => {
    const game = started().paintBoard({ P26: BLACK, Q26: null });
    expect([game.filled("#800000").length, game.filled(BLACK), game.status.marks]).toEqual([9, [], []]);
    expect(game.notice).toMatch(/^The snake lies on P26,/);
  });

  test.each(["#800000", "#E69F00"])("a stray cell in the snake's colour %s is wiped, and named", (colour) => {
    const game = started({ food: "book" }).paintBoard({ W26: colour });
    expect(game.notice).toMatch(/^The colour at W26 is the snake's own/);
    expect([game.filled(colour).includes("W26"), game.status.marks, game.tick().cause]).toEqual([
      false,
      [],
      undefined,
    ]);
  });

  test("scenery is no reason to lose a record", () => {
    expect(started({ food: "book" }).paintBoard({ H10: "#FFC000" }).status.marks).toEqual([]);
  });
});
