import { games } from "../../src/games";
import { showLook } from "../../src/taskpane/model/show-look";
import { openArcade, startGame } from "../support/arcade";
import { sharedStandIn } from "../support/stand-in";

const excel = sharedStandIn();

async function resize(player, cellSize, sample) {
  player.arcade.preferences.set({ cellSize });
  await player.time.finish(showLook(player.arcade, sample));
  await player.settle();
  return excel.host.book.get(excel.activeSheet()).store.size("rows", 9);
}

test.each(games.map(({ id }) => id))(
  "a sample of %s is shown in each size, and starts no game",
  async (id) => {
    const player = await openArcade(excel, id);
    await resize(player, 9, false);
    expect(excel.sheetNames()).toEqual(["Sheet1"]);
    await resize(player, 6, true);
    const name = excel.activeSheet();
    const height = () => excel.host.book.get(name).store.size("rows", 6);
    const small = height();
    await resize(player, 12, true);
    expect(height()).toBeGreaterThan(1.7 * small);
    expect(excel.sheet(name).fills("A1:J10").flat().filter(Boolean).length).toBeGreaterThan(50);
    expect([name, excel.sheetNames(), player.arcade.phase, player.alert]).toEqual([
      expect.stringMatching(/ sample$/),
      ["Sheet1", name],
      "ready",
      "",
    ]);
    await player.removeSheets(false);
    expect(excel.sheetNames()).toEqual(["Sheet1"]);
  },
);

test("a paused game is shown on its own board, from Options too", async () => {
  const player = await startGame(excel, "snake#1");
  player.arcade.showTab("options");
  await player.settle();
  const names = excel.sheetNames();
  expect([await resize(player, 6, false), await resize(player, 15, true)]).toEqual([6, 15]);
  expect([excel.sheetNames(), player.arcade.phase, player.mismatches()]).toEqual([names, "paused", []]);
});
