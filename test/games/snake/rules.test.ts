import { snake } from "../../../src/games/snake";
import { addFood } from "../../../src/games/snake/food";
import { lengthOf } from "../../../src/games/snake/ring";
import { LOOK, squareAt, started, Table } from "./table";

describe("the book's game", () => {
  test("starts as the book does", () => {
    const game = started({ food: "book" });
    expect(game.filled("#800000")).toEqual(["N26", "O26", "P26", "Q26", "R26", "S26", "T26", "U26", "V26"]);
    expect(game.filled("#0066FF")).toEqual(["AG29"]);
    expect(["AT3", "AT4", "E5", "C6"].map((cell) => game.value(cell))).toEqual([0, 30, "dx", "On"]);
    expect(["A1", "B1", "A9", "B9", "A10"].map((cell) => game.value(cell, "snake.ring"))).toEqual([
      14,
      26,
      22,
      26,
      "",
    ]);
  });

  test("scores 17 at tick 14 and 49 at tick 29, with the book's first five foods", () => {
    const game = started({ food: "book" }, 12345);
    game.tick(11).press("down").tick(3);
    expect([game.status.score, game.status.moves, game.food]).toEqual([17, 14, ["AB19"]]);
    game.press("left").tick(5).press("up").tick(10);
    expect([game.status.score, game.status.moves, game.food]).toEqual([49, 29, ["Q38"]]);
    game.press("left").tick(11).press("down").tick(19);
    expect(game.food).toEqual(["E38"]);
    game.press("left").tick(12);
    expect(game.food).toEqual(["AK36"]);
  });

  test("shows each direction by the book's word", () => {
    const game = started();
    const words = ["up", "left", "down"].map((turn) => game.press(turn).tick(2).draw().value("E5"));
    expect(words).toEqual(["su", "sx", "giu"]);
  });

  test("lets the bonus run down to a blank, and no further", () => {
    const game = started({ food: "book", wrap: "on" });
    expect(game.tick(29).draw().value("AT4")).toBe(1);
    expect(game.tick(5).draw().value("AT4")).toBe("");
    expect(game.state.bonus).toBe(0);
  });
});

describe("steering", () => {
  test("ignores a reversal and a repeat", () => {
    const { state } = started();
    expect(snake.step(state, { kind: "press", control: "left" })).toBe(state);
    expect(snake.step(state, { kind: "press", control: "right" })).toBe(state);
  });

  test("takes both of two quick turns", () => {
    const game = started().press("up", "left");
    expect([game.tick().head, game.tick().head, game.tick().head]).toEqual(["V25", "U25", "T25"]);
  });

  test("judges the second quick key against the first", () => {
    expect(started().press("up", "down").tick(2).head).toBe("V24");
  });

  test("leaves the keys to a pilot", () => {
    expect(started({ pilot: "formula" }).press("up").tick().head).toBe("W26");
    expect(snake.controls(new Table({ pilot: "auto" }).settings)).toEqual([]);
  });
});

describe("endings", () => {
  test("the frame", () => {
    const game = started({ food: "book" }).tick(21);
    expect([game.head, game.cause]).toEqual(["AQ26", undefined]);
    expect(game.tick().cause).toBe("The snake hit the frame at AR26.");
    expect([game.draw().value("AR26"), game.value("C6"), game.head]).toEqual(["×", "Off", "AQ26"]);
  });

  test("an obstacle", () => {
    expect(started().paintBoard({ X26: "#000000" }).tick(2).cause).toBe("The snake hit an obstacle at X26.");
  });

  test("its own body", () => {
    expect(started().press("up", "left", "down").tick(3).cause).toBe("The snake ran into itself at U26.");
  });

  test("the cell that the tail is about to leave", () => {
    const game = started({ food: "book" }).paintBoard({ W26: "#000080" }).tick();
    game.press("up").tick().press("left").tick(4).press("down").tick();
    // Ten cells long, the snake has now closed a loop of ten.
    expect(game.status.outcome?.ending).toBe("lost");
    expect(game.state.crash).toEqual({ row: 26, column: 19 });
    expect(game.body[0]).toBe("S26");
  });

  test("Esc, after which nothing moves", () => {
    const game = started().send({ kind: "quit" });
    expect(game.status.outcome.ending).toBe("quit");
    expect(snake.step(game.state, { kind: "tick" })).toBe(game.state);
  });

  test.each(["random", "book"])("a full board is a win, with %s food", (food) => {
    // Plenty of food makes the game short: the snake eats at almost every step.
    const game = new Table({ level: "Feast", food }).paintLevel("D7:AQ24", "#000080").start();
    game.tourWhile(({ steps }) => steps < 20000);
    expect([game.cause, lengthOf(game.state.ring)]).toEqual(["The snake filled the board.", 1600]);
    expect(game.draw().filled("#800000")).toHaveLength(1600);
  });
});

describe("wrap-around", () => {
  test.each([
    ["right", 22, "D26"],
    ["up", 20, "V46"],
    ["down", 21, "V7"],
  ])("going %s comes in on the far side", (turn, ticks, head) => {
    const game = started({ wrap: "on" }).press(turn).tick(ticks);
    expect([game.head, game.cause]).toEqual([head, undefined]);
  });
});

describe("food", () => {
  test("follows the seed", () => {
    expect(started({}, 7).food).toEqual(started({}, 7).food);
    expect(started({}, 7).food).not.toEqual(started({}, 8).food);
  });

  test("falls evenly on every empty cell, column D and row 7 included", () => {
    let { state } = started();
    const counts = new Map();
    const draws = 1591 * 12;
    for (let draw = 0; draw < draws; draw++) {
      state = addFood({ ...state, food: [] });
      counts.set(state.food[0], (counts.get(state.food[0]) ?? 0) + 1);
    }
    expect([counts.size, counts.has(squareAt("D7")), counts.has(squareAt("V26"))]).toEqual([
      1591,
      true,
      false,
    ]);
    // Chi-squared with 1,590 degrees of freedom has a standard deviation of 56.
    const chiSquared = [...counts.values()].reduce((sum, count) => sum + (count - 12) ** 2 / 12, 0);
    expect(Math.abs(chiSquared - 1590)).toBeLessThan(4 * 56);
  });

  test("by the book reaches column D and row 7 only when nothing else is left", () => {
    let { state } = started({ food: "book" });
    while (state.food.length < 1591) state = addFood(state);
    const onEdge = state.food.map((square) => square < 40 || square % 40 === 0);
    expect(onEdge.indexOf(true)).toBe(1591 - 79);
    expect(addFood(state)).toBe(state);
  });
});

test("the colour-blind palette changes the colours and nothing else", () => {
  const game = new Table({ level: "open", food: "book" }, 1, { ...LOOK, colourBlind: true }).start();
  expect([game.filled("#E69F00").length, game.filled("#0072B2")]).toEqual([9, ["AG29"]]);
  expect([game.paintBoard({}).food, game.status.marks, game.notice]).toEqual([["AG29"], [], undefined]);
});
