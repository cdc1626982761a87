import { snake } from "../../../src/games/snake";
import { DECOR } from "../../../src/games/snake/colours";
import { cellsOf, LOOK, settingsWith, started, Table } from "./table";
import { addressOf } from "../../../src/engine/grid";

const LOOKS = [false, true].flatMap((asInTheBook) =>
  [false, true].map((colourBlind) => ({ ...LOOK, asInTheBook, colourBlind })),
);

const marks = (game) =>
  cellsOf("D7:AQ46").flatMap((cell) => {
    const mark = game.value(addressOf(cell));
    return mark ? `${addressOf(cell)} ${mark}` : [];
  });

/** The snake has just eaten the book's first food, at AG29. */
const fed = (look = LOOK) =>
  new Table({ level: "open", food: "book" }, 1, look).start().tick(11).press("down").tick(3).draw();

test("the head, and no other cell, shows the direction", () => {
  const game = started();
  const legs = [
    ["right", 4],
    ["up", 3],
    ["left", 2],
    ["down", 1],
  ];
  const seen = legs.map(([turn, steps]) => marks(game.press(turn).tick(steps).draw()));
  expect(seen).toEqual([["Z26 ►"], ["Z23 ▲"], ["X23 ◄"], ["X24 ▼"]]);
});

test("eating shows sparks and its points for a moment", () => {
  const game = fed();
  expect([game.filled(DECOR.spark), game.value("AU3")]).toEqual([["AF29", "AH29", "AG30"], "+17"]);
  expect([game.tick(8).draw().filled(DECOR.spark), game.value("AU3")]).toEqual([[], ""]);
});

test("a crash is shown where it happened, and the result above the board", () => {
  const game = started().paintBoard({ X26: "#000000" }).tick(2).draw();
  expect([game.value("X26"), game.fill("X26"), game.fill("X25")]).toEqual(["×", "#000000", DECOR.blast]);
  expect([game.value("T3"), game.value("C4")]).toEqual(["Game over", "The snake hit an obstacle at X26."]);
});

test("a pause is shown, and hides nothing of the game", () => {
  const game = started({ food: "book" });
  expect([game.draw(true).value("T3"), game.fill("U23"), game.fill("U26")]).toEqual([
    "Paused",
    DECOR.glow,
    "#800000",
  ]);
  expect([game.draw().value("T3"), game.fill("U23") === DECOR.glow]).toEqual(["", false]);
});

test("stars come at the level's goals, and only in a game that can set a record", () => {
  const shown = (game, score) => {
    game.state = { ...game.state, score };
    return [game.draw().value("AS12"), game.value("AS22")];
  };
  expect([74, 75, 1500].map((score) => shown(started(), score))).toEqual([
    ["☆☆☆", "Next star at 75"],
    ["★☆☆", "Next star at 400"],
    ["★★★", "All three stars!"],
  ]);
  expect(shown(started({ pilot: "auto" }), 500)[0]).toBe("");
  expect(shown(started().paintBoard({ H10: "#0000FF" }), 500)[0]).toBe("");
});

test("as in the book, the field has the book's three colours and nothing else", () => {
  const game = fed({ ...LOOK, asInTheBook: true }).draw(true);
  expect([game.filled("#800000").length, game.filled("#000080"), game.filled(null).length]).toEqual([
    10,
    ["AB19"],
    1589,
  ]);
  expect([marks(game), game.value("T3")]).toEqual([[], "Paused"]);
});

test.each(LOOKS)("a board drawn in the look %j reads back as the same game in any other", (look) => {
  const game = fed(look).draw(true);
  const before = { ...game.state, meal: undefined };
  for (const other of LOOKS) {
    game.look = other;
    expect(game.reopened()).toEqual(before);
    expect({ ...game.paintBoard({}).state, meal: undefined }).toEqual(before);
  }
});

test.each(["off", "formula"])(
  "with pilot=%s, every look sets the same properties of the same cells",
  (pilot) => {
    const touched = (look) =>
      snake
        .sheets(settingsWith({ pilot }), look)[0]
        .styles.map((style) => [style.area, style.merge, Object.keys(style)]);
    for (const look of LOOKS) expect(touched(look)).toEqual(touched(LOOK));
  },
);
