import fc from "fast-check";
import { Problem } from "../../../src/engine/message";
import { blocks } from "../../../src/games/blocks";
import { CODES, shapesOf } from "../../../src/games/blocks/codes";
import { boundsOf, MODERN_SHAPES } from "../../../src/games/blocks/pieces";
import { begin, given, I, LOOK, O, pieceAt, play, score, stack, T } from "./playing";

const article = (edits = {}, settings = {}) => begin({ rules: "article", ...settings }, 1, edits);
const game = article();

describe("the classic rules", () => {
  test("a step takes 370 ms, and a piece locks at the first that it cannot take", () => {
    const state = given(game, O);
    expect([pieceAt(play(state, "360")), pieceAt(play(state, "370"))]).toEqual([
      "I1 J1 I2 J2",
      "I2 J2 I3 J3",
    ]);
    expect(stack(play(state, String(19 * 370 - 10)))).toEqual([]);
    expect(stack(play(state, String(19 * 370)))).toEqual(["....##....", "....##...."]);
  });

  test("A, D, S, W and J are its keys, and it has no hold or turning back", () => {
    const keyed = (key) => blocks.controls(game.settings).find(({ keys }) => keys.includes(`Key${key}`))?.id;
    expect([..."ADSWJCZ"].map(keyed)).toEqual([
      "left",
      "right",
      "down",
      "turn",
      "drop",
      undefined,
      undefined,
    ]);
    expect(play(game, "hold turnBack")).toBe(game);
  });

  test("every key between two steps counts, and a tap on S is one row", () => {
    expect(pieceAt(play(given(game, O), "left left +down 120 -down right"))).toBe("H2 I2 H3 I3");
  });

  test("the recorded codes are the upright and the flat I", () => {
    expect([CODES[24], CODES[26], CODES[27]]).toEqual(["71102080", "73102080", "74010208"]);
    expect(pieceAt(given(game, I))).toBe("I1 I2 I3 I4");
    expect(pieceAt(play(given(game, I), "turn turn turn"))).toBe("H2 I2 J2 K2");
  });

  test("each piece’s codes are the four clockwise turns of its modern namesake", () => {
    const outline = (shape) => {
      const { top, left } = boundsOf(shape);
      return String(shape.map(({ row, column }) => `${row - top}:${column - left}`).sort());
    };
    shapesOf(CODES).forEach((turns, kind) => {
      const modern = MODERN_SHAPES[kind].map(outline);
      const first = modern.indexOf(outline(turns[0]));
      expect(turns.map(outline)).toEqual([...modern, ...modern].slice(first, first + 4));
    });
  });

  test("a piece does not turn into a wall or the stack", () => {
    const atWall = play(given(game, I), "left left left left");
    expect(play(atWall, "turn")).toBe(atWall);
    const inShaft = play(given(game, I, new Array(19).fill("####.####.")), "down down down");
    expect(play(inShaft, "turn")).toBe(inShaft);
  });

  test("any one of its cells stops a piece going sideways, and it is not lifted", () => {
    const state = play(given(game, I, ["...#......", ...new Array(15).fill("#.........")]), "down");
    expect(pieceAt(play(state, "left"))).toBe("I2 I3 I4 I5");
  });

  test("a drop stops on an overhang", () => {
    const state = play(given(game, O, ["#####.....", "#.........", "#........."]), "drop");
    expect(stack(state)).toEqual(["....##....", "....##....", "#####.....", "#.........", "#........."]);
  });

  test("only the table gives points", () => {
    const twoRows = (state) => score(play(given(state, O, ["####..####", "####..####"]), "down drop"));
    expect(twoRows(game)).toBe(300);
    expect(twoRows(article({ AD3: 7 }))).toBe(7);
    expect(twoRows(article({ AC3: 4, AC5: 2 }))).toBe(800);
    expect(score(play(article({ AD1: 5 }), "drop drop"))).toBe(10);
  });
});

describe("the table", () => {
  test("an invented piece enters, and turns into its next code", () => {
    const state = given(article({ AG9: 11020406 }), T);
    expect(pieceAt(state)).toBe("F1 H1 J1 L1");
    expect(pieceAt(play(state, "down turn"))).toBe("F1 E2 F2 F3");
  });

  test("the tallest possible piece enters the smallest well", () => {
    const state = given(article({ AG9: "11803070" }, { width: 4, height: 10 }), T);
    expect(pieceAt(state)).toBe("F1 F2 F5 F9");
  });

  test("any edit marks the game, and the same table in another form does not", () => {
    const marks = (edits) => blocks.status(article(edits)).marks;
    for (const edit of [{ AG9: 11020406 }, { Z7: "#123456" }, { AD5: 801 }])
      expect(marks(edit)).toEqual(["edited"]);
    expect(marks({ AG9: 11080110, AC1: 1, AD1: "100", AC2: 0, AD2: 0 })).toEqual([]);
  });

  test("the colour-blind look replaces our colours, but not the learner’s", () => {
    const colour = (kind, colourBlind) =>
      blocks.draw(given(article({ Z6: "#123456" }), kind), { ...LOOK, colourBlind }).patches[0].fills[4];
    expect([colour(O, false), colour(O, true)]).toEqual(["#123456", "#123456"]);
    expect(colour(I, true)).not.toBe(colour(I, false));
  });

  test.each([
    74010208,
    "74010208",
    " 74010208 ",
    "74 01 02 08",
    "74\u00a0010\u202f208",
    "７４０１０２０８",
    "\ufeff74010208\r\n",
  ])("%j is a good code", (value) => expect(article({ AG36: value }).table.codes[27]).toBe("74010208"));

  test.each([
    [{ AG9: "" }, "AG9 is empty. A code is eight digits and nothing else."],
    [{ AG10: 1280100 }, "AG10 holds “1280100”. A code has eight digits, and this has 7."],
    [{ AG9: 110801100 }, "this has 9."],
    [{ AG9: "110-10110" }, "AG9 holds “110-10110”. Write 8 for an offset of −1."],
    [{ AG9: "11O8O11O" }, "eight digits and nothing else"],
    [{ AG9: 11080110.5 }, "eight digits and nothing else"],
    [{ AG9: "11,080,110" }, "eight digits and nothing else"],
    [{ AG9: "TRUE" }, "eight digits and nothing else"],
    [{ AG9: "#REF!" }, "AG9 shows the error #REF!. Correct its formula, or restore the table."],
    [
      { AG14: 74010208 },
      "AG14 holds “74010208”. This row is for piece 2, turn 2, so its code must begin with 22.",
    ],
    [{ AG9: 11090110 }, "It cannot be 9."],
    [{ AG9: 11010110 }, "It fills one cell twice."],
    [{ AG9: 11000110 }, "It fills one cell twice."],
    [{ AG9: "1".repeat(30_000) }, `AG9 holds “${"1".repeat(24)}…”.`],
    [{ Z3: null }, "Z3 needs a fill colour other than white or black. It is the colour of piece 3."],
    [{ Z3: "#000000" }, "Z3 needs a fill colour"],
    [{ AD2: "" }, "AD2 is empty. It must be a whole number from 0 to 1000000."],
    [{ AD2: -5 }, "AD2 holds “-5”."],
    [{ AD2: "1.000" }, "AD2 holds “1.000”."],
    [{ AD2: 1e21 }, "AD2 holds “1e+21”."],
    [{ AD2: "#DIV/0!" }, "AD2 shows the error #DIV/0!."],
    [{ AC5: 5 }, "AC5 holds “5”. It must be a whole number from 0 to 4."],
    [{ AC5: 1 }, "AC5 holds “1”. That number of rows is listed twice."],
  ])("bad cell %# is reported by address and cause", (edits, message) => {
    expect(() => article(edits)).toThrow(message);
  });

  test("a piece wider than the well is refused", () => {
    expect(() => article({ AG9: 11020406 }, { width: 6 })).toThrow(
      "It is 7 cells wide, and the well only 6.",
    );
  });

  test("whatever a code cell holds, it is played with four cells a piece or refused by name", () => {
    const anything = fc.oneof(fc.string(), fc.double(), fc.integer({ min: 11_000_000, max: 11_999_999 }));
    fc.assert(
      fc.property(anything, (value) => {
        let state;
        try {
          state = article({ AG9: value });
        } catch (error) {
          return error instanceof Problem && error.message.startsWith("AG9 ");
        }
        return (
          stack(play(given(state, T), "drop"))
            .join("")
            .replaceAll(".", "") === "####"
        );
      }),
      { seed: 5, numRuns: 500 },
    );
  });
});
