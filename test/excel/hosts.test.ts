import { addressOf, area } from "../../src/engine/grid";
import { games } from "../../src/games";
import { paintedSheet } from "../../src/games/snake/panel/painted-sheet";
import { LOOK } from "../games/snake/table";
import { openArcade, startGame } from "../support/arcade";
import { sharedStandIn } from "../support/stand-in";
import { playThrough, QUIRKS } from "./hosts";
import { openWorkbook } from "./open-workbook";

const excel = sharedStandIn();
const PLAN = { role: "test.canvas", name: "Canvas", screen: area("B2:M13") };
const sent = (word) => excel.requests.reduce((sum, { json }) => sum + json.split(`"${word}"`).length - 1, 0);

test.each(["snake:pilot=formula#1", "puzzle#1", "blocks#1", "dodge#1"])(
  "%s is played with every quirk at once",
  (code) => playThrough(excel, code, Object.assign({}, ...Object.values(QUIRKS))),
);

describe("what matters is scrolled into view", () => {
  test.each(["snake", "puzzle", "blocks", "dodge"])("when %s starts or continues", async (code) => {
    const player = await startGame(excel, code);
    const board = excel.activeSheet();
    expect(excel.sheet(board).inView("A1")).toBe(true);
    await player.toggle();
    excel.user.scroll(board, "CA200");
    await player.toggle();
    expect([player.arcade.phase, excel.sheet(board).inView("A1")]).toEqual(["running", true]);
  });

  test("but not again straight after that took the focus, or the game could never begin", async () => {
    const player = await openArcade(excel, "snake");
    excel.host.subscribe(
      () => excel.requests.at(-1)?.json.includes('"Name":"Select"') && player.arcade.attention.focus(false),
    );
    await player.toggle();
    expect(player.session.state).toMatchObject({ phase: "paused", reason: "focus" });
    player.arcade.attention.focus(true);
    await player.toggle();
    expect(player.arcade.phase).toBe("running");
  });

  test("when a sheet, or a part of one, is shown", async () => {
    const { workbook, finish } = await openWorkbook(excel);
    await finish(workbook.show(PLAN, area("Y30:AG45")));
    expect(excel.sheet("Canvas").inView("Y30:AG45")).toBe(true);
    await finish(workbook.show(PLAN));
    expect(excel.sheet("Canvas").inView("A1:M13")).toBe(true);
  });
});

describe.each([
  ["the grid of a 1366 x 768 laptop", { pane: 480, beside: 1016, width: 960, height: 400 }],
  ["a window of 860 x 1000", { pane: 940, beside: 510, width: 451, height: 849 }],
])("%s shows all of", (_, { pane, beside, width, height }) => {
  test.each([...games.map(({ id }) => id), "snake:pilot=formula", "puzzle:picture=balloon"])(
    "%s",
    async (code) => {
      const player = await startGame(excel, code, { paneHeight: () => pane, widthBeside: () => beside });
      const board = excel.activeSheet();
      excel.host.book.get(board).store.window = { width: width * 0.75, height: height * 0.75 };
      const [{ role, stage }] = player.round.plans;
      const drawn = player.round.scene().patches.filter(({ sheet }) => sheet === role);
      const addresses = [...drawn, ...(stage ? [stage] : [])].map((part) => addressOf(part.area));
      expect(addresses.length).toBeGreaterThan(0);
      expect(addresses.filter((address) => !excel.sheet(board).inView(address))).toEqual([]);
    },
  );
});

test("cells are merged at the start, and not again on Resume", async () => {
  const player = await startGame(excel, "dodge");
  const { merges } = excel.sheet("Dodge");
  await player.toggle();
  await player.toggle();
  expect([merges.length > 0, excel.sheet("Dodge").merges, sent("Merge")]).toEqual([true, merges, 0]);
});

test("grouped tabs have their own message, at the start and in mid-game", async () => {
  const player = await openArcade(excel, "snake", { conditions: { groupedSheets: true } });
  await player.toggle();
  expect(player.alert).toContain("Ungroup Sheets");
  excel.setConditions({ groupedSheets: false });
  await player.toggle();
  expect([player.alert, player.arcade.phase]).toEqual(["", "running"]);
  excel.setConditions({ groupedSheets: true });
  await player.time.pass(1000);
  expect([player.alert, player.arcade.phase]).toEqual([expect.stringContaining("Ungroup Sheets"), "paused"]);
});

test("a name without a type is no reason to make a sheet again, and one without cells is", async () => {
  const { workbook, finish } = await openWorkbook(excel);
  await finish(workbook.show(PLAN));
  excel.setConditions({ otherWorkbookInFront: true });
  const isShifted = async () => (await finish(workbook.sheets.look())).sheets[1].shifted;
  expect(await isShifted()).toBe(false);
  excel.user.deleteRows("Canvas", "1:20");
  expect(await isShifted()).toBe(true);
});

test("without AutoSave, fills do not echo", async () => {
  const echoes = async (autoSave) => {
    const player = await startGame(excel, "snake:level=open,food=book", { conditions: { autoSave } });
    await player.ticks(5);
    return excel.events.count;
  };
  expect((await echoes(true)) - (await echoes(false))).toBeGreaterThanOrEqual(5);
});

test("beside 1,000 sheets the first look sends at most 1.5 MB, and later ones next to nothing", async () => {
  const { workbook, finish } = await openWorkbook(excel);
  for (let number = 2; number <= 1000; number++) excel.host.book.store.addSheet(`Sheet${number}`);
  await finish(workbook.sheets.look());
  expect([workbook.sheets.seen.sheets.length, excel.totals.bytes < 1_500_000]).toEqual([1000, true]);
  excel.clearLog();
  await finish(workbook.sheets.look());
  expect(excel.totals.bytes).toBeLessThan(2000);
});

describe("a copy, which loses its custom properties,", () => {
  const roles = (workbook) => workbook.sheets.seen.sheets.map(({ name, marker }) => [name, marker?.role]);

  test("of a level that the first release made is a level, once anything has been played", async () => {
    const { workbook, finish } = await openWorkbook(excel);
    const marker = { format: 1, role: "snake.level", name: "Sheet1", kind: "many" };
    excel.host.book
      .get("Sheet1")
      .extras.properties.push({ key: "SheetArcade", value: JSON.stringify(marker) });
    await finish(workbook.show(PLAN));
    excel.user.copySheet("Sheet1", "Second");
    await finish(workbook.show(paintedSheet("Second", LOOK)));
    expect([excel.activeSheet(), roles(workbook).at(-1)]).toEqual(["Second", ["Second", "snake.level"]]);
  });

  test("is ours under our name, as in another workbook, and the user's under any other", async () => {
    const { workbook, finish } = await openWorkbook(excel);
    await finish(workbook.show(PLAN));
    excel.user.copySheet("Canvas", "Souvenir");
    excel.user.copySheet("Canvas", "Travelling");
    excel.user.deleteSheet("Canvas");
    excel.user.renameSheet("Travelling", "Canvas");
    await finish(workbook.show(PLAN));
    expect(excel.sheetNames()).toEqual(["Sheet1", "Souvenir", "Canvas"]);

    excel.user.deleteSheet("Canvas");
    await finish(workbook.show(PLAN));
    expect([excel.sheetNames(), excel.activeSheet()]).toEqual([["Sheet1", "Souvenir", "Canvas"], "Canvas"]);
  });
});
