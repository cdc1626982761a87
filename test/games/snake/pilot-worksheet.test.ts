import { startGame } from "../../support/arcade";
import { sharedStandIn } from "../../support/stand-in";
import { buffered } from "./on-sheet";

const excel = sharedStandIn();
const CODE = "snake:level=open,food=book,pilot=formula";

async function flyWith(formula, options = {}) {
  const player = await startGame(excel, CODE, options);
  await player.toggle();
  excel.user.type("Pilot", "E5", formula);
  await player.toggle();
  return player;
}

test.each([false, true])("the starter finds food at one request a step (manual: %s)", async (manual) => {
  const player = await startGame(excel, CODE, { conditions: { manualCalculation: manual } });
  await player.ticks(14);
  expect([excel.sheet("Snake").value("AT3"), excel.requests.length]).toEqual([17, 14]);
  expect(excel.sheet("Pilot").values("B5:B10").flat()).toEqual([29, 33, 19, 28, "right", 10]);
});

test("the learner's formula steers, shows beside the board as text, and outlives the game", async () => {
  const formula = '=IF(HeadRow>20,"SU","←")';
  const player = await flyWith(formula);
  await player.ticks(8);
  expect(buffered(excel).at(-1)).toBe("T20");
  expect([excel.sheet("Snake").value("AT9"), excel.sheet("Snake").formula("AT9")]).toEqual([
    formula,
    undefined,
  ]);

  await player.ticks(30);
  await player.toggle();
  await player.ticks(1);
  expect([excel.sheet("Pilot").formula("E5"), buffered(excel).at(-1)]).toEqual([formula, "V25"]);
});

test("it flies on without the focus, and while the user looks at the Pilot sheet", async () => {
  const player = await startGame(excel, CODE);
  player.arcade.attention.focus(false);
  excel.user.activate("Pilot");
  await player.ticks(14);
  expect([excel.sheet("Snake").value("AT3"), excel.activeSheet()]).toEqual([17, "Pilot"]);
});

test.each([
  ["=1/0", "#DIV/0!"],
  ['="sideways"', "sideways"],
])("%s pauses the game, and a better formula lets it go on", async (formula, answer) => {
  const player = await flyWith(formula);
  await player.time.pass(1000);
  expect([player.arcade.phase, buffered(excel).at(-1)]).toEqual(["paused", "V26"]);
  expect(player.alert).toMatch(new RegExp(`E5.*${answer}.*HeadRow = 26`));

  excel.user.type("Pilot", "E5", "D");
  await player.toggle();
  await player.ticks(1);
  expect([player.alert, buffered(excel).at(-1)]).toEqual(["", "V27"]);
});

test("a row inserted on the Pilot sheet costs neither the formula nor the workings", async () => {
  const player = await flyWith('=IF(HeadRow>0,"up")');
  excel.user.type("Pilot", "G20", "my workings");
  excel.user.insertRows("Pilot", "2:2");
  await player.time.pass(500);
  await player.toggle();
  await player.ticks(1);
  expect([player.alert, excel.sheet("Snake").value("E5")]).toEqual(["", "su"]);
  expect(excel.sheet("Pilot (old)").value("G21")).toBe("my workings");
});
