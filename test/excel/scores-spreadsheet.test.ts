import { recordsOf } from "../../src/engine/records";
import { readReplay } from "../../src/excel/scores/replays";
import { blocks } from "../../src/games/blocks";
import { progressIn } from "../../src/taskpane/scores/progress";
import fixture from "../fixtures/scores-2.json";
import { openArcade } from "../support/arcade";
import { sharedStandIn } from "../support/stand-in";
import { CODE, finish } from "./scores-games";

const excel = sharedStandIn();
const scores = () => excel.sheet("Scores");
const type = (address, entry) => excel.user.type("Scores", address, entry);
const records = ({ arcade }) =>
  [...recordsOf(arcade.slot.game, arcade.scores.inWorkbook).values()].map(({ player, result }) => [
    player,
    result,
  ]);

/** Ada holds the record, which Bo has equalled and a pilot has beaten. */
async function threeGames(conditions?) {
  const player = await openArcade(excel, CODE, { conditions });
  await finish(player, 1200, { player: "Ada" });
  await finish(player, 5000, { player: "Bot", marks: "pilot" });
  await finish(player, 1200, { player: "Bo" });
  return player;
}

/** For what the user does through Excel's ribbon. */
function inExcel(player, act) {
  return player.time.finish(
    Excel.run(async ({ workbook }) => void act(workbook.worksheets.getItem("Scores"))),
  );
}

const sortByPlayer = (sheet) =>
  sheet.getRange("A1:I4").sort.apply([{ key: 1, ascending: false }], false, true);

test.each([
  ["results stored as text", () => type("D2:D4", [["' 1200 "], ["'5000"], ["'1,200"]]), "B5"],
  ["a space in Marks and in B5000", () => ["H2", "B5000"].forEach((cell) => type(cell, " ")), "B5"],
  ["a title", () => (excel.user.insertRows("Scores", "1:2"), type("C1", "Class 4")), "B7"],
  ["sorting", (player) => inExcel(player, sortByPlayer), "B5"],
  ["deleting Marks", () => excel.user.deleteColumns("Scores", "H:H"), "B5"],
  ["emptying Marks", () => type("H1:H4", ""), "B5"],
  ["deleting Id", () => excel.user.deleteColumns("Scores", "I:I"), "B5"],
  [
    "deleting Moves and Ending",
    () => ["G:G", "E:E"].forEach((at) => excel.user.deleteColumns("Scores", at)),
    "B5",
  ],
  [
    "a filter",
    (player) =>
      inExcel(player, (sheet) => sheet.autoFilter.apply("A1:I4", 1, { filterOn: "Values", values: ["Bot"] })),
    "B5",
  ],
  [
    "keeping only a copy",
    () => {
      const copy = excel.user.copySheet("Scores");
      excel.user.deleteSheet("Scores");
      excel.user.renameSheet(copy, "Scores");
    },
    "B5",
  ],
])("%s changes no record and misplaces no row", async (_, change, next) => {
  const player = await threeGames();
  await change(player);
  await player.reopen();
  expect(records(player)).toEqual([["Ada", 1200]]);
  await finish(player, 7, { player: "Cy" });
  await player.reopen();
  expect([player.alert, scores().value(next), records(player)]).toEqual(["", "Cy", [["Ada", 1200]]]);
  expect(player.arcade.scores.inWorkbook).toHaveLength(4);
});

test("a totals row and a remark stay below the games", async () => {
  const player = await threeGames();
  type("C5:D6", [
    ["Total", "=SUM(D2:D4)"],
    ["Note: well played", ""],
  ]);
  await finish(player, 7);
  await player.reopen();
  expect(scores().values("C5:C7").flat()).toEqual([CODE, "Total", "Note: well played"]);
  expect([scores().formula("D6"), records(player)]).toEqual(["=SUM(D2:D4)", [["Ada", 1200]]]);
});

test.each([false, true])("an Excel table takes in the next game (totals: %s)", async (totals) => {
  const player = await threeGames();
  await inExcel(player, (sheet) => (sheet.tables.add("A1:I4", true).showTotals = totals));
  await finish(player, 7, { player: "Cy" });
  let body;
  await inExcel(player, (sheet) => (body = sheet.tables.getItemAt(0).getDataBodyRange().load("values")));
  await player.reopen();
  expect([body.values.map((row) => row[1]), records(player)]).toEqual([
    ["Ada", "Bot", "Bo", "Cy"],
    [["Ada", 1200]],
  ]);
});

test.each([
  ["cleared", (sheet) => sheet.getUsedRange().clear(), 1],
  [
    "cleared below a title",
    (sheet) => ((sheet.getRange("A1:I4").values = ""), (sheet.getRange("A1").values = "Class 4")),
    2,
  ],
  ["without its columns", (sheet) => sheet.getRange("A:I").delete("Left"), 1],
])("a sheet that is %s gets its headings back", async (_, clear, row) => {
  const player = await threeGames();
  await inExcel(player, clear);
  await finish(player, 7, { player: "Cy" });
  expect(scores().values(`B${row}:D${row + 1}`)).toEqual([
    ["Player", "Game code", "Points"],
    ["Cy", CODE, 7],
  ]);
  expect(records(player)).toEqual([["Cy", 7]]);
});

test("without its marks, a game that has no id does not count", async () => {
  const player = await threeGames();
  excel.user.deleteColumns("Scores", "H:I");
  await finish(player, 7, { player: "Cy" });
  await player.reopen();
  expect(records(player)).toEqual([["Cy", 7]]);
});

test("a new column goes beside ours, and keeps the gap before the user's own", async () => {
  const player = await threeGames();
  excel.user.deleteColumns("Scores", "I:I");
  type("J1", "=MAX(D:D)");
  await finish(player, 7);
  expect(scores().values("H1:K1")).toEqual([["Marks", "Id", "", 5000]]);
});

test("a name finds its own row after sorting, though another game has the same figures", async () => {
  const player = await threeGames();
  await inExcel(player, sortByPlayer);
  await player.time.finish(player.arcade.scores.rename("Di"));
  expect(scores().values("B2:B5").flat()).toEqual(["Bot", "Di", "Ada", ""]);
});

test("whichever batch is lost, a score is written once and overwrites nobody", async () => {
  const player = await openArcade(excel, CODE);
  await finish(player, 7, { player: "Ada" });
  const players = ["Ada"];
  for (let after = 0; after < 8; after++) {
    excel.inject({ after, lose: "answer" });
    players.push(`Player ${after}`);
    await finish(player, 7, { player: players.at(-1) });
    await player.time.pass(20_000);
  }
  expect([player.alert, scores().values("B2:B11").flat()]).toEqual(["", [...players, ""]]);
});

test("it works in German with the R1C1 style", async () => {
  const player = await threeGames({ locale: "de-DE", r1c1: true });
  type("F2", "'2,5");
  await player.reopen();
  expect([records(player), player.arcade.scores.inWorkbook[0].seconds]).toEqual([[["Ada", 1200]], 2.5]);
  expect([typeof scores().value("A4"), scores().value("F4"), scores().value("J1")]).toEqual([
    "number",
    2.5,
    "",
  ]);
});

test("behind another workbook's window, a score waits and no column is added", async () => {
  const player = await threeGames();
  excel.setConditions({ otherWorkbookInFront: true });
  await finish(player, 7);
  expect(player.alert).toContain("Another workbook");
  excel.setConditions({ otherWorkbookInFront: false });
  await player.time.pass(5000);
  expect([player.alert, scores().value("D5"), scores().value("J1")]).toEqual(["", 7, ""]);
});

test("scores of the second version open whole, with a replay and a game that waits", async () => {
  const player = await openArcade(excel);
  const build = Excel.run(async ({ workbook }) => {
    for (const { name, properties, names, address, values } of fixture.sheets) {
      const sheet = workbook.worksheets.add(name);
      for (const [key, value] of Object.entries(properties)) sheet.customProperties.add(key, value);
      for (const [key, formula] of Object.entries(names)) sheet.names.add(key, formula);
      sheet.getRange(address).values = values;
    }
  });
  await player.time.finish(build);
  player.stored = new Map(Object.entries(fixture.device));
  await player.reopen();
  await player.settle();
  const { scores: keeper, workbook } = player.arcade;
  expect(keeper.inWorkbook.map(({ player: name, result, marks }) => [name, result, marks])).toEqual([
    ["Ada", 17, ""],
    ["", 900, "pilot"],
    ["Bo", 49, ""],
  ]);
  expect(keeper.onDevice).toMatchObject([{ player: "Bo", result: 49 }]);
  const replay = await player.time.finish(readReplay(workbook, keeper.inWorkbook[0].id));
  expect(replay).toBe(fixture.sheets[1].values[0][1]);
});

const game = (code, result, more = {}) => ({
  player: "",
  code,
  result,
  moves: 40,
  seconds: 60,
  ending: "lost",
  marks: "",
  ...more,
});

test("key repeat does not split records, and quitting after one piece is none", () => {
  const played = [
    game("blocks:delay=90#1", 500),
    game("blocks#2", 400),
    game("blocks:level=5#3", 36, { moves: 1, ending: "quit" }),
  ];
  expect([...recordsOf(blocks, played).values()]).toEqual([played[0]]);
});

test("a player's progress goes by date, in at most 30 points", () => {
  const many = Array.from({ length: 300 }, (_, index) =>
    game(CODE, 300 - index, { player: index % 2 ? "ada " : "Ada", date: 1000 - index }),
  );
  const [ada, ...others] = progressIn({ timed: false, scores: many, record: many[0] });
  expect([ada.games, ada.first, ada.best, others]).toEqual([300, 1, 300, []]);
  expect(ada.results).toEqual(Array.from({ length: 30 }, (_, index) => 10 * (index + 1)));
});
