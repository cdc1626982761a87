import { paintedSheet } from "../../../src/games/snake/level-sheet";
import { openArcade } from "../../support/arcade";
import { sharedStandIn } from "../../support/stand-in";
import { BLACK, BLUE, filled } from "./on-sheet";
import { LOOK } from "./table";

const excel = sharedStandIn();

async function withLevel(name, fills = {}) {
  const player = await openArcade(excel, "snake");
  await player.time.finish(player.workbook.add(paintedSheet(name, LOOK)));
  for (const [address, fill] of Object.entries(fills)) excel.user.fill(name, address, fill);
  return player;
}

async function play(player, level) {
  player.arcade.choose({ level });
  await player.toggle();
}

test("a painted level is read in one batch, laid on the board, and left as it was", async () => {
  const player = await withLevel("Anna's, #1", { "H10:I10": "#404040", X26: "#00B0F0", K30: "#FFFF00" });
  const before = excel.sheet("Anna's, #1").snapshot();
  excel.clearLog();
  await play(player, "Anna's, #1");
  expect([filled(excel, BLACK), filled(excel, BLUE)]).toEqual([["H10", "I10"], ["X26"]]);
  expect(player.status.notice.values.cells).toBe("K30");
  expect(excel.requests.filter(({ json }) => json.includes("GetCellProperties")).length).toBe(1);

  await player.ticks(40);
  expect(excel.sheet("Scores").value("D2")).toBeGreaterThanOrEqual(29);
  expect(excel.sheet("Anna's, #1").snapshot()).toEqual(before);
});

test("a copy of a level is another level", async () => {
  const player = await withLevel("Mine", { H10: BLACK });
  excel.user.fill(excel.user.copySheet("Mine"), "J12", BLACK);
  await play(player, "Mine (2)");
  expect(filled(excel, BLACK)).toEqual(["H10", "J12"]);
  await play(player, "mine");
  expect(filled(excel, BLACK)).toEqual(["H10"]);
});

test("a game goes on after its level's sheet was deleted", async () => {
  const player = await withLevel("Mine", { H10: BLACK });
  await play(player, "Mine");
  excel.user.deleteSheet("Mine");
  await player.reopen();
  await player.toggle();
  expect([player.alert, player.arcade.phase, filled(excel, BLACK)]).toEqual(["", "running", ["H10"]]);
});

test("a blocked start names its cell, and keeps the game that was in progress", async () => {
  const player = await withLevel("Mine", { W26: BLACK });
  await play(player, "open");
  await player.ticks(3);
  await play(player, "Mine");
  expect(player.alert).toContain("W26");
  await player.reopen();
  expect([player.arcade.phase, player.status.moves]).toEqual(["paused", 3]);
});

test("a sheet of the user's own is no level", async () => {
  const player = await openArcade(excel, "snake:level=Sheet1");
  await player.toggle();
  expect([player.alert, player.arcade.phase]).toEqual([expect.stringContaining("“Sheet1”"), "ready"]);
});

test.each([
  ["SHEET1", "already has a sheet"],
  ["a/b", "does not allow"],
  ["History", "does not allow"],
  ["x".repeat(32), "does not allow"],
])("the name %s is refused", async (name, cause) => {
  await expect(withLevel(name)).rejects.toThrow(cause);
  expect(excel.sheetNames()).toEqual(["Sheet1"]);
});
