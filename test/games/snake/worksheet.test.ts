import { RING_WITH_HEADINGS } from "../../../src/games/snake/panel/ring-headings";
import { RING } from "../../../src/games/snake/sheets";
import { MARK_RING, UNMARK_RING } from "../../../src/games/snake/step";
import { openArcade, startGame } from "../../support/arcade";
import { sharedStandIn } from "../../support/stand-in";
import { BLACK, BLUE, buffered, drive, filled, MAROON } from "./on-sheet";

const excel = sharedStandIn();
const BOOK = "snake:level=open,food=book";
const board = () => excel.sheet("Snake");
const expectAgreement = (player) => {
  expect(buffered(excel).sort()).toEqual(filled(excel, MAROON).sort());
  expect(player.mismatches()).toEqual([]);
};

test("the board and the hidden sheet start as in the book", async () => {
  await startGame(excel, BOOK);
  const start = ["N26", "O26", "P26", "Q26", "R26", "S26", "T26", "U26", "V26"];
  expect([filled(excel, MAROON), filled(excel, BLUE), filled(excel, BLACK)]).toEqual([start, ["AG29"], []]);
  for (const edge of ["C6:AR6", "C6:C47", "AR6:AR47", "C47:AR47"]) {
    expect(new Set(board().fills(edge).flat())).toEqual(new Set([BLACK]));
  }
  expect(board().values("AS3:AT4").flat()).toEqual(["Score", 0, "Bonus", 30]);
  expect([board().value("E5"), board().value("C6"), excel.activeSheet()]).toEqual(["dx", "On", "Snake"]);
  expect(board().bounds("D7:AQ46").width).toBe(board().bounds("D7:AQ46").height);

  const ring = excel.sheet("Snake ring");
  expect(ring.settings.hidden).toBe(true);
  expect(ring.values("A1:B10")).toEqual([...start.map((_, index) => [14 + index, 26]), ["", ""]]);
});

test("the default level has inner obstacles", async () => {
  await startGame(excel, "snake#1");
  expect(filled(excel, BLACK).length).toBeGreaterThan(20);
});

test("the book's first two foods score 17 and 49", async () => {
  const player = await startGame(excel, BOOK);
  await drive(player, { down: 3, right: 11 });
  expect([board().value("AT3"), board().value("AT4"), filled(excel, BLUE)]).toEqual([17, 46, ["AB19"]]);
  await drive(player, { up: 10, left: 5 });
  expect([board().value("AT3"), filled(excel, BLUE), filled(excel, MAROON).length]).toEqual([
    49,
    ["Q38"],
    11,
  ]);
});

test("two quick turns are both taken, one a step", async () => {
  const player = await startGame(excel, BOOK);
  player.tap("up");
  player.tap("left");
  await player.ticks(2);
  expect([buffered(excel).slice(-3), board().value("E5")]).toEqual([["V26", "V25", "U25"], "sx"]);
});

test("the end shows its cause, and Play starts afresh", async () => {
  const player = await startGame(excel, BOOK);
  await player.ticks(30);
  expect([player.arcade.phase, board().value("C6"), board().value("C4")]).toEqual([
    "over",
    "Off",
    "The snake hit the frame at AR26.",
  ]);
  await player.toggle();
  expect([board().value("C6"), board().value("C4"), board().value("AR26")]).toEqual(["On", "", ""]);
  expect(buffered(excel).at(-1)).toBe("V26");
  expectAgreement(player);
});

test.each([
  [BOOK, ["Sheet1", "Snake"]],
  ["snake:speed=fast", ["Sheet1"]],
])("Play, pressed while the code %s is being taken in, waits for it", async (code, sheets) => {
  const player = await openArcade(excel, "dodge", { conditions: { latency: 250 } });
  void player.arcade.useCode(code);
  await player.toggle();
  expect(excel.sheetNames().slice(0, 2)).toEqual(sheets);
});

test("a plain frame is one request of at most 2,600 bytes that reads nothing, ten times a second", async () => {
  const player = await startGame(excel, BOOK, { conditions: { latency: 30 } });
  await player.time.pass(2050);
  expect(excel.requests.length).toBe(20);
  expect(excel.requests.filter(({ bytes, reads }) => bytes > 2600 || reads)).toEqual([]);
  expect(buffered(excel).at(-1)).toBe("AP26");
});

test("a repaint of the most chequered board is one request of at most 80 kB", async () => {
  const player = await startGame(excel, BOOK);
  await player.toggle();
  for (let row = 7; row <= 46; row++) {
    for (let column = 4 + (row % 2); column <= 43; column += 2) {
      const name = (column > 26 ? "A" : "") + String.fromCharCode(65 + ((column - 1) % 26));
      excel.user.fill("Snake", `${name}${row}`, column % 4 < 2 ? BLUE : "#FFC000");
    }
  }
  await player.toggle();
  excel.clearLog();
  player.round.frames.repaint();
  await player.settle();
  expect(excel.requests.map(({ bytes }) => bytes <= 80_000)).toEqual([true]);
  expectAgreement(player);
});

test("cells that are filled during a pause become food and obstacles", async () => {
  const player = await startGame(excel, BOOK);
  await player.toggle();
  excel.user.fill("Snake", "X26", BLUE);
  excel.user.fill("Snake", "AA26", BLACK);
  await player.toggle();
  await player.ticks(10);
  expect([board().value("AT3"), board().value("C4")]).toEqual([29, "The snake hit an obstacle at AA26."]);
  expect(excel.sheet("Scores").value("H2")).toBe("edited");
});

test("closed in mid-game, the snake is rebuilt with its direction, score and bonus", async () => {
  const player = await startGame(excel, BOOK);
  await drive(player, { down: 3, right: 11, up: 2 });
  await player.reopen();
  expect([player.arcade.phase, ...player.status.figures.map(({ value }) => value)]).toEqual([
    "paused",
    17,
    44,
    10,
  ]);
  await player.toggle();
  await drive(player, { up: 8, left: 5 });
  expect(board().value("AT3")).toBe(49);
});

test("switching games keeps each one's save, and an abandoned game leaves no score", async () => {
  const player = await startGame(excel, BOOK);
  await drive(player, { down: 2 });
  await player.time.finish(player.arcade.select("dodge"));
  await player.toggle();
  await player.ticks(3);
  await player.reopen("snake:level=open,food=book");
  expect([player.arcade.phase, player.status.moves]).toEqual(["paused", 2]);

  await player.abandon();
  await player.reopen();
  expect([player.arcade.phase, excel.sheetNames().includes("Scores")]).toEqual(["ready", false]);
  await player.time.finish(player.arcade.select("dodge"));
  expect(player.arcade.phase).toBe("paused");
});

test.each(["", ":pilot=formula"])(
  "at the smallest cell size the sheet of snake%s fits 960 by 400 pixels",
  async (settings) => {
    for (const asInTheBook of [false, true]) {
      const player = await openArcade(excel, `snake${settings}`);
      player.arcade.preferences.set({ cellSize: 6, asInTheBook });
      await player.toggle();
      const { width, height } = board().bounds("A1:AU48");
      expect([width / 0.75 <= 960, height / 0.75 <= 400]).toEqual([true, true]);
    }
  },
);

test("a pause is shown on the sheet, and a change of look in it changes nothing of the game", async () => {
  const player = await startGame(excel, "snake:food=book");
  const walls = filled(excel, BLACK);
  await drive(player, { down: 3, right: 11 });
  await player.toggle();
  expect(board().value("T3")).toBe("Paused");

  for (const [asInTheBook, food] of [
    [true, "#000080"],
    [false, BLUE],
  ]) {
    player.arcade.preferences.set({ asInTheBook });
    if (asInTheBook) await player.reopen();
    await player.toggle();
    await player.ticks(1);
    expect([filled(excel, BLACK), filled(excel, food).length, board().value("T3")]).toEqual([walls, 1, ""]);
    expect([player.status.marks, player.status.notice]).toEqual([[], undefined]);
    await player.toggle();
  }
});

test("the hidden sheet can be shown with headings and colours, and hidden again", async () => {
  const player = await startGame(excel, BOOK);
  const ring = () => excel.sheet("Snake ring");
  await player.time.finish(player.arcade.work(({ workbook }) => workbook.rewrite(RING_WITH_HEADINGS)));
  player.arcade.send({ kind: "command", name: MARK_RING });
  await player.time.finish(player.arcade.work(({ workbook }) => workbook.show(RING)));
  expect([excel.activeSheet(), ring().value("J2"), ring().fill("A9")]).toEqual([
    "Snake ring",
    "The segment's column number",
    "#F4B084",
  ]);

  player.arcade.send({ kind: "command", name: UNMARK_RING });
  await player.time.finish(player.arcade.work(({ workbook }) => workbook.hide(RING)));
  expect([ring().settings.hidden, ring().fill("A9")]).toEqual([true, null]);
  await player.reopen();
  expect([player.alert, player.arcade.phase]).toEqual(["", "paused"]);
});
