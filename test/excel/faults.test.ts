import { BLACK, buffered, drive, filled, MAROON } from "../games/snake/on-sheet";
import { openArcade, startGame } from "../support/arcade";
import { sharedStandIn } from "../support/stand-in";

const excel = sharedStandIn();
const CODE = "snake:level=open,food=book";

const condition = (name) => [
  () => excel.setConditions({ [name]: true }),
  () => excel.setConditions({ [name]: false }),
];
const once = (act) => [act, () => {}];

const IN_MID_GAME = [
  ["a cell being edited", /being edited.*Enter or Esc/, ...condition("editing")],
  ["a dialog", /dialog is open.*Close it/, ...condition("modalDialog")],
  ["the rate limit", /rate limit.*Wait/, ...condition("rateLimited")],
  ["a lost connection", /connection.*lost.*network/, ...condition("disconnected")],
  ["a read-only workbook", /read-only.*editing/, ...condition("readOnly")],
  ["silence, after which the batch lands", /not answered/, ...condition("silent")],
  ["a lost request", /not answered/, ...once(() => excel.inject({ lose: "request" }))],
  ["a lost answer", /not answered/, ...once(() => excel.inject({ lose: "answer" }))],
  ["a batch that fails half way", /refused a change/, ...once(() => excel.inject({ atAction: 6 }))],
  [
    "another workbook in front",
    /Another workbook/,
    ...once(() => excel.inject({ atAction: 0, code: "InactiveWorkbook" })),
  ],
  ...["Snake", "Snake ring"].flatMap((name) => [
    [
      `${name} protected`,
      new RegExp(`“${name}” is protected.*Unprotect`),
      () => excel.user.protectSheet(name),
      () => excel.user.protectSheet(name, false),
    ],
    [`${name} deleted`, /was deleted.*made again/, ...once(() => excel.user.deleteSheet(name))],
    [`a row inserted in ${name}`, /Rows or columns/, ...once(() => excel.user.insertRows(name, "3:4"))],
    [`a column inserted in ${name}`, /Rows or columns/, ...once(() => excel.user.insertColumns(name, "A:A"))],
    [`a row deleted from ${name}`, /Rows or columns/, ...once(() => excel.user.deleteRows(name, "10:10"))],
  ]),
  ["the save deleted", /was deleted/, ...once(() => excel.user.deleteSheet("Saved snake"))],
  [
    "a co-author's fill",
    /Someone else.*own copy/,
    ...once(() => excel.coAuthor.fill("Snake", "B2", "#FF0000")),
  ],
  ["a co-author's entry", /Someone else.*own copy/, ...once(() => excel.coAuthor.type("Snake", "AT3", 99))],
];

test.each(IN_MID_GAME)("%s pauses the game, and Resume loses nothing", async (_, message, cause, cure) => {
  const player = await startGame(excel, CODE, { conditions: { latency: 20 } });
  await drive(player, { down: 3, right: 2 });
  cause();
  await player.time.pass(8000);
  expect([player.arcade.phase, player.alert]).toEqual(["paused", expect.stringMatching(message)]);
  expect(player.status.moves).toBeLessThanOrEqual(6);

  cure();
  await player.time.pass(100);
  await player.toggle();
  expect([player.arcade.phase, player.alert, player.mismatches()]).toEqual(["running", "", []]);
  await player.ticks(14 - player.status.moves);
  expect([excel.sheet("Snake").value("AT3"), filled(excel, BLACK), player.status.marks]).toEqual([
    17,
    [],
    [],
  ]);

  await player.reopen();
  expect([player.alert, player.status.score]).toEqual(["", 17]);
});

test("Resume while the cause remains says so again", async () => {
  const player = await startGame(excel, CODE);
  excel.setConditions({ editing: true });
  await player.ticks(1);
  await player.toggle();
  expect([player.arcade.phase, player.alert]).toEqual(["paused", expect.stringContaining("being edited")]);
});

test.each([
  ["read-only", ...condition("readOnly")],
  ["nother workbook is in front", ...condition("otherWorkbookInFront")],
  ["structure is protected", () => excel.user.protectStructure(), () => excel.user.protectStructure(false)],
])("a game that cannot start says “%s”, and starts once that is cured", async (message, cause, cure) => {
  const player = await openArcade(excel, CODE, { before: cause });
  await player.toggle();
  expect(player.alert).toContain(message);
  cure();
  await player.toggle();
  expect([player.arcade.phase, player.mismatches()]).toEqual(["running", []]);
  expect(excel.sheetNames().sort()).toEqual(["Saved snake", "Sheet1", "Snake", "Snake open", "Snake ring"]);
});

test("a frame that lands long after the game went on is painted over", async () => {
  const player = await startGame(excel, "snake:level=open,wrap=on,food=book");
  excel.inject({ lateBy: 9000 });
  await player.time.pass(6000);
  await player.toggle();
  await drive(player, { up: 30 });
  expect([player.alert, player.mismatches()]).toEqual(["", []]);
  expect(filled(excel, MAROON).sort()).toEqual(buffered(excel).sort());
});

test("a sheet that is made late, after a second try has made it, is swept away", async () => {
  const player = await openArcade(excel, CODE);
  const makes = () => excel.requests.findIndex(({ json }) => json.includes("Sheet Arcade "));
  excel.clearLog();
  await player.toggle();
  const [after, names] = [makes(), excel.sheetNames()];

  const second = await openArcade(excel, CODE);
  excel.inject({ after, lateBy: 6000 });
  await second.toggle();
  await second.toggle();
  await second.time.pass(1500);
  await second.toggle();
  expect(excel.sheetNames().length).toBe(names.length + 1);
  await second.toggle();
  expect(excel.sheetNames()).toEqual(names);
});

test("silence is given five seconds, and longer on a host that is known to be slow", async () => {
  const waited = async (latency) => {
    const player = await startGame(excel, CODE, { conditions: { latency } });
    await player.ticks(1);
    excel.setConditions({ silent: true });
    const began = player.time.now();
    await player.time.pass(60_000, () => player.alert);
    return Math.round((player.time.now() - began) / 1000);
  };
  expect(await waited(10)).toBe(5);
  expect(await waited(4000)).toBeGreaterThanOrEqual(12);
});

test("a crash that Excel refused to show is shown on Resume, and scored once", async () => {
  const player = await startGame(excel, CODE);
  await player.ticks(21);
  excel.setConditions({ editing: true });
  await player.time.pass(1000);
  excel.setConditions({ editing: false });
  await player.toggle();
  expect([player.arcade.phase, excel.sheet("Snake").value("C6")]).toEqual(["over", "Off"]);
  expect(excel.sheet("Scores").values("G2:G3").flat()).toEqual(["lost", ""]);
});

describe("the game pauses, with no alert,", () => {
  test.each([
    ["other-sheet", () => excel.user.activate("Sheet1")],
    ["focus", (player) => player.arcade.attention.focus(false)],
    ["gap", (player) => player.time.sleep(60_000)],
  ])("for %s", async (reason, cause) => {
    const player = await startGame(excel, CODE);
    await player.ticks(2);
    cause(player);
    await player.time.pass(1000);
    expect([player.arcade.phase, player.session.state.reason, player.alert]).toEqual(["paused", reason, ""]);
    expect(buffered(excel).at(-1)).toBe("X26");

    player.arcade.attention.focus(true);
    await player.toggle();
    expect([player.arcade.phase, excel.activeSheet()]).toEqual(["running", "Snake"]);
  });
});

test("renaming and moving our sheets changes nothing", async () => {
  const player = await startGame(excel, CODE);
  excel.user.renameSheet("Snake", "Kaa's game");
  excel.user.renameSheet("Saved snake", "Notes");
  excel.user.moveSheet("Kaa's game", 0);
  await drive(player, { down: 3, right: 11 });
  expect([player.alert, excel.sheet("Kaa's game").value("AT3")]).toEqual(["", 17]);

  await player.reopen();
  await player.toggle();
  expect([player.status.score, excel.sheetNames().includes("Snake")]).toEqual([17, false]);
});
