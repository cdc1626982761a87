import { blocks } from "../../../src/games/blocks";
import { CODES } from "../../../src/games/blocks/codes";
import { PIECE_COLOURS } from "../../../src/games/blocks/colours";
import { openArcade, startGame } from "../../support/arcade";
import { sharedStandIn } from "../../support/stand-in";
import { given, I, LOOK, T } from "./playing";

const excel = sharedStandIn();

const sheet = () => excel.sheet("Blocks");

/** Cells as a picture: a piece's colour is its letter, black a dot, and any other colour a plus. */
const picture = (address) =>
  sheet()
    .fills(address)
    .map((row) =>
      row
        .map((fill) => (fill === "#000000" ? "." : ("TLJSZOI"[PIECE_COLOURS.indexOf(fill)] ?? "+")))
        .join(""),
    );

async function tap(player, controls) {
  for (const control of controls.split(" ")) player.tap(control);
  await player.settle();
}

async function setUp(player, kind, stack?) {
  player.round.play.state = given(player.state, kind, stack);
  await player.ticks(1);
  excel.clearLog();
}

async function newGame(player) {
  player.arcade.send({ kind: "quit" });
  await player.settle();
  await player.toggle();
}

describe("the modern rules", () => {
  test("show the piece, its landing place, the coming pieces and the figures", async () => {
    await startGame(excel, "blocks#7");
    expect(picture("E1:N2")).toEqual(["...IIII...", ".........."]);
    expect(picture("E19:N20")).toEqual(["..........", "...++++..."]);
    expect(picture("P2:S6")).toEqual(["+OO+", "+OO+", "++++", "+T++", "TTT+"]);
    expect(sheet().values("A6:A13").flat()).toEqual(["Score", 0, "Level", 1, "Rows", 0, "Time", "0:00"]);
  });

  test("the guide can be off, and the well another size", async () => {
    await startGame(excel, "blocks:guide=off,width=6,height=10#7");
    expect(picture("D1:K1")).toEqual(["+.IIII.+"]);
    expect(picture("D10:K11")).toEqual(["+......+", "++++++++"]);
  });

  test("a key is painted by one request, without waiting for a tick", async () => {
    const player = await startGame(excel, "blocks#7");
    const { time } = player.round.clock;
    await tap(player, "left");
    expect([picture("E1:N1"), excel.totals.requests, player.round.clock.time]).toEqual([
      ["..IIII...."],
      1,
      time,
    ]);
  });

  test("ticks that move nothing send nothing", async () => {
    const player = await startGame(excel, "blocks#7");
    await player.time.pass(3500);
    expect([picture("E4:N4"), excel.totals.requests, sheet().value("A13")]).toEqual([
      ["...IIII..."],
      3,
      "0:03",
    ]);
  });

  test("a held piece is grey until it may be swapped", async () => {
    const player = await startGame(excel, "blocks#7");
    await tap(player, "hold");
    expect([picture("P19:S19"), picture("E1:N1")]).toEqual([["++++"], ["....OO...."]]);
    await tap(player, "drop");
    expect(picture("P19:S19")).toEqual(["IIII"]);
  });

  test("four rows flash in one request and go in the next, with a word of praise", async () => {
    const player = await startGame(excel, "blocks:guide=off#7");
    await setUp(player, I, ["##........", ...new Array(4).fill("#####.####")]);
    await tap(player, "turn");
    excel.clearLog();
    await tap(player, "drop");
    expect(excel.totals.requests).toBe(1);
    expect([picture("E16:N16"), sheet().fills("E17:N20").flat()]).toEqual([
      ["OO........"],
      new Array(40).fill("#FFFFFF"),
    ]);
    expect([sheet().value("A11"), sheet().value("A15")]).toEqual([4, "Four rows!"]);
    await player.time.pass(200);
    expect([picture("E19:N20"), excel.totals.requests]).toEqual([["..........", "OO........"], 2]);
  });

  test("rows that lie apart flash where they were, and a pause shows the well as it is", async () => {
    const player = await startGame(excel, "blocks:guide=off#7");
    await setUp(player, I, ["#####.####", "#.###.####", "#####.####", "##.##.####"]);
    await tap(player, "turn drop");
    expect(picture("E17:N20")).toEqual(["++++++++++", "O.OOOIOOOO", "++++++++++", "OO.OOIOOOO"]);
    await player.toggle();
    expect(picture("E17:N20")).toEqual(["..........", "..........", "O.OOOIOOOO", "OO.OOIOOOO"]);
  });

  test("pieces have a facet, in the well and on show, and the guide has none", async () => {
    const player = await startGame(excel, "blocks#7");
    await tap(player, "drop left");
    for (const address of ["E1:N20", "P2:S15"]) {
      const marks = [...picture(address).join("")];
      expect(sheet().values(address).flat()).toEqual(marks.map((mark) => (/[A-Z]/.test(mark) ? "□" : "")));
    }
  });

  test("a key that was down at a pause does not stick", async () => {
    const player = await startGame(excel, "blocks#7");
    player.press("right");
    player.press("down");
    await player.toggle();
    await player.toggle();
    await player.time.pass(600);
    expect(picture("E2:N2")).toEqual(["....IIII.."]);
  });

  test("a paused game comes back as it was after the pane was closed", async () => {
    const player = await startGame(excel, "blocks#7");
    await tap(player, "drop hold left turn down");
    const before = [sheet().fills("A1:X21"), sheet().values("A1:X21")];
    await player.toggle();
    expect(sheet().value("A21")).toBe("Paused");
    await player.reopen();
    excel.user.fill("Blocks", "E10:N12", "#FF0000");
    await player.toggle();
    await player.settle();
    expect([player.arcade.phase, sheet().fills("A1:X21"), sheet().values("A1:X21")]).toEqual([
      "running",
      ...before,
    ]);
  });

  test("a running game keeps every piece that had landed", async () => {
    const player = await startGame(excel, "blocks#7");
    await tap(player, "drop");
    await player.reopen();
    await player.toggle();
    expect([picture("E20:N20"), sheet().value("A7")]).toEqual([["...IIII..."], 38]);
  });

  test("a lost game says so, and its score is recorded", async () => {
    const player = await startGame(excel, "blocks#7");
    while (!player.status.outcome) await tap(player, "drop");
    await player.settle();
    expect(sheet().value("A15")).toBe("Game over");
    expect(excel.sheet("Scores").values("A1:L5").flat()).toContain(sheet().value("A7"));
  });
});

describe("the classic rules", () => {
  const CODE = "blocks:rules=article#7";

  test("the table stands at the article’s addresses under either rules", async () => {
    await startGame(excel, "blocks#7");
    expect(picture("Z1:Z7").join("")).toBe("TLJSZOI");
    expect(sheet().values("AC1:AD5").join(" ")).toBe("0,0 1,100 2,300 3,500 4,800");
    expect(sheet().values("Y36:AF36")).toEqual([[7, 4, 0, 1, 0, 2, 0, 8]]);
    expect(sheet().formula("AG36")).toBe("=Y36&Z36&AA36&AB36&AC36&AD36&AE36&AF36");
    expect(sheet().values("AG9:AG36").flat()).toEqual(CODES);
  });

  test("filled cells, and only those, are shaded", async () => {
    const player = await startGame(excel, CODE);
    await tap(player, "drop down");
    const shaded = sheet().values("E1:N20").flat();
    expect(shaded).toEqual([...picture("E1:N20").join("")].map((mark) => (mark === "." ? "" : "__|")));
    expect(shaded.filter(Boolean)).toHaveLength(8);
  });

  test("edits to a part, a code and a colour count from the next game, and outlive it", async () => {
    const player = await startGame(excel, CODE);
    excel.user.type("Blocks", "AF9", 3);
    excel.user.type("Blocks", "AG10", 12020406);
    excel.user.fill("Blocks", "Z1", PIECE_COLOURS[I]);
    await setUp(player, T);
    expect([picture("E1:N2"), player.status.marks]).toEqual([["...TTT....", "....T....."], []]);

    for (let game = 0; game < 2; game++) {
      await newGame(player);
      await setUp(player, T);
      expect([picture("E1:N2"), player.status.marks]).toEqual([["..III.....", "......I..."], ["edited"]]);
      await tap(player, "turn");
      expect(picture("E1:N1")).toEqual(["...I.I.I.I"]);
    }
  });

  test("a saved game keeps its table, even when the cells have since been spoilt", async () => {
    const player = await startGame(excel, CODE);
    excel.user.fill("Blocks", "Z7", PIECE_COLOURS[T]);
    await newGame(player);
    await setUp(player, I);
    await player.toggle();
    excel.user.fill("Blocks", "Z1:Z7", null);
    await player.reopen();
    await player.toggle();
    expect([player.alert, picture("I1:I4").join(""), player.status.marks]).toEqual(["", "TTTT", ["edited"]]);
  });

  test.each([
    ["AB12", "", "AG12 holds “1481001”. A code has eight digits, and this has 7."],
    ["AB9", -1, "AG9 holds “110-10110”. Write 8 for an offset of −1."],
    ["AA20", "=1/0", "AG20 shows the error #DIV/0!. Correct its formula, or restore the table."],
    ["AG36", "square", "AG36 holds “square”. A code is eight digits and nothing else."],
  ])("%s set to %j stops the start, until the table is restored", async (cell, value, alert) => {
    const player = await openArcade(excel, CODE);
    const [plan] = blocks.sheets(player.arcade.slot.next.settings, LOOK);
    await player.time.finish(player.workbook.show(plan));
    const standard = [sheet().values("Y1:AG36"), sheet().fills("Y1:AG36")];
    excel.user.type("Blocks", cell, value);
    excel.user.fill("Blocks", "Z2", "#123456");
    await player.toggle();
    expect(player.alert).toBe(alert);

    await player.time.finish(player.workbook.rewrite(plan));
    expect([sheet().values("Y1:AG36"), sheet().fills("Y1:AG36")]).toEqual(standard);
    await player.toggle();
    expect([player.arcade.phase, player.alert, player.status.marks]).toEqual(["running", "", []]);
  });
});
