import { boardFromCells, MOST_CELLS } from "../../../src/games/puzzle/own-board";
import { PICTURE_SIDE } from "../../../src/games/puzzle/picture/picture";
import { pictureSheet } from "../../../src/games/puzzle/picture/stored";
import { solve } from "../../../src/games/puzzle/solver";
import { openArcade, startGame } from "../../support/arcade";
import { sharedStandIn } from "../../support/stand-in";
import { command } from "./playing";

const CODE = "puzzle:board=8-6-7-2-5-4-3-0-1";

const excel = sharedStandIn();

const tiles = () =>
  excel
    .sheet("Puzzle")
    .values("C5:E7")
    .flat()
    .map((tile) => tile || "_")
    .join("");

async function click(player, address, sheet = "Puzzle") {
  excel.user.click(sheet, address);
  await player.time.pass(50);
  await player.settle();
}

test("a click slides once, parks the selection, and needs no focus in the pane", async () => {
  const player = await startGame(excel, CODE);
  expect(tiles()).toBe("8672543_1");
  player.arcade.attention.focus(false);
  await click(player, "D5");
  expect(tiles()).toBe("8_7264351");
  expect(excel.sheet("Puzzle").value("C3")).toBe(2);
  expect(excel.sheet("Puzzle").selection).toBe("H2");
  await click(player, "D6");
  await click(player, "D5");
  expect([tiles(), excel.sheet("Puzzle").value("C3")]).toEqual(["8_7264351", 4]);
});

test("after a click, an arrow key moves Excel's selection, and that slides a tile", async () => {
  const player = await startGame(excel, CODE);
  await click(player, "D5");
  for (const neighbour of ["H3", "H1", "H1", "I2"]) {
    excel.user.select("Puzzle", neighbour);
    await player.time.pass(50);
    await player.settle();
    expect(excel.sheet("Puzzle").selection).toBe("H2");
  }
  expect(tiles()).toBe("867254_31");
});

test("a pause shows on the sheet, and Resume takes it away", async () => {
  const player = await startGame(excel, CODE);
  await player.toggle();
  expect(excel.sheet("Puzzle").value("C8")).toBe("Paused");
  await player.toggle();
  expect(excel.sheet("Puzzle").value("C8")).toBe("Click a tile in line with the gap.");
});

test("an idle game sends nothing, and its seconds ride with the next move", async () => {
  const player = await startGame(excel, CODE);
  await player.ticks(30);
  expect(excel.totals.requests).toBe(0);
  await click(player, "C7");
  expect(excel.sheet("Puzzle").value("E3")).toBe(30);
});

test("a move made while a cell is being edited arrives by itself afterwards", async () => {
  const player = await startGame(excel, CODE);
  excel.setConditions({ editing: true });
  player.tap("left");
  await player.time.pass(3000);
  expect([tiles(), player.session.state.waitingForEdit]).toEqual(["8672543_1", true]);
  excel.setConditions({ editing: false });
  await player.time.pass(1000);
  expect([tiles(), player.arcade.phase]).toEqual(["86725431_", "running"]);
});

test("the game and its undo survive closing the pane", async () => {
  const player = await startGame(excel, CODE);
  await click(player, "D5");
  await click(player, "C5");
  await player.reopen();
  await player.toggle();
  expect(tiles()).toBe("_87264351");
  player.arcade.send(command("undo"));
  await player.settle();
  expect([tiles(), excel.sheet("Puzzle").value("C3")]).toEqual(["8_7264351", 2]);
});

test("Solve plays out on the sheet, and then the tiles stay still", async () => {
  const player = await startGame(excel, CODE);
  player.arcade.send(command("solve", solve(player.state.dealt).tiles));
  await player.ticks(40);
  expect([tiles(), excel.sheet("Puzzle").value("C3"), player.arcade.phase]).toEqual([
    "12345678_",
    31,
    "over",
  ]);
  await click(player, "D7");
  expect(tiles()).toBe("12345678_");
});

test.each(["none", "balloon"])(
  "no size leaves anything behind for the next (picture: %s)",
  async (picture) => {
    const name = picture === "none" ? "Puzzle" : "Picture puzzle";
    const look = () => {
      const sheet = excel.sheet(name);
      return [sheet.values("A1:BH60"), sheet.fills("A1:BH60"), sheet.merges.sort(), sheet.bounds("A1:BH60")];
    };
    const player = await startGame(excel, `puzzle:size=3,picture=${picture}#1`);
    const fresh = look();
    for (const size of [10, 5, 7, 3]) {
      await player.time.finish(player.arcade.useCode(`puzzle:size=${size},picture=${picture}#1`));
      await player.toggle();
      expect([player.alert, player.mismatches()]).toEqual(["", []]);
    }
    expect(look()).toEqual(fresh);
  },
);

test("a picture's cells are too small for column letters, so its sheet hides them", async () => {
  const player = await startGame(excel, "puzzle:picture=balloon");
  await player.time.finish(player.arcade.useCode(CODE));
  await player.toggle();
  const headings = (name) => excel.host.book.get(name).store.settings().headings;
  expect([headings("Picture puzzle"), headings("Puzzle")]).toEqual([false, true]);
});

test("a mosaic of the noisiest picture is painted in under 150 kB, and is kept by the workbook", async () => {
  const palette = Array.from({ length: 48 }, (_, index) => `#${String(100000 + index * 1111)}`);
  const pixels = Array.from({ length: PICTURE_SIDE ** 2 }, (_, pixel) => (pixel ** 2 % 9973) % 48);
  const player = await openArcade(excel, "puzzle:size=10,picture=own#1");
  await player.toggle();
  expect(player.alert).toMatch("no picture of yours yet");

  await player.time.finish(player.workbook.rewrite(pictureSheet({ palette, pixels })));
  await player.toggle();
  expect(Math.max(...excel.requests.map(({ bytes }) => bytes))).toBeLessThan(150_000);
  const painted = excel.sheet("Picture puzzle").fills("C5:AZ54");
  expect(painted.flat().filter((fill) => palette.includes(fill))).toHaveLength(99 * 24);

  await player.reopen();
  excel.user.fill("Picture puzzle", "C5:AZ54", null);
  await player.toggle();
  expect(excel.sheet("Picture puzzle").fills("C5:AZ54")).toEqual(painted);
});

test("a board is found in a whole-sheet selection, which is only read", async () => {
  const player = await openArcade(excel, "puzzle");
  const typed = { B2: "My puzzle", B4: "8", C4: "' 6", D4: "7", B5: "2", C5: "5", D5: "4", B6: "3", D6: "1" };
  for (const [address, text] of Object.entries(typed)) excel.user.type("Sheet1", address, text);
  excel.user.select("Sheet1", "A1:XFD1048576");
  const before = excel.sheet("Sheet1").snapshot();
  const { area, values } = await player.time.finish(player.workbook.readSelection(MOST_CELLS));
  expect(boardFromCells(area, values)).toEqual([8, 6, 7, 2, 5, 4, 3, 0, 1]);
  expect(excel.sheet("Sheet1").snapshot()).toEqual(before);
});

test("the empty first cell of a selected column is the gap", async () => {
  const player = await openArcade(excel, "puzzle");
  for (let tile = 1; tile <= 8; tile++) excel.user.type("Sheet1", `A${tile + 1}`, tile);
  excel.user.select("Sheet1", "A1:A9");
  const { area, values } = await player.time.finish(player.workbook.readSelection(MOST_CELLS));
  expect(boardFromCells(area, values)).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8]);
});
