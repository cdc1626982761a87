import { openArcade } from "../support/arcade";
import { sharedStandIn } from "../support/stand-in";
import { CODE, finish, received, typeGames } from "./scores-games";

const excel = sharedStandIn();

test("40,000 games hold up neither Play nor a frame, and one more costs 20 kB at most", async () => {
  const player = await openArcade(excel, CODE, { conditions: { latency: 50 } });
  await finish(player, 1);
  typeGames(excel, 40_000);
  excel.clearLog();
  await player.reopen(CODE);
  await player.toggle();
  await player.ticks(5);
  const { scores, slot } = player.arcade;
  expect([player.arcade.phase, scores.sheet.progress.value < 0.5]).toEqual(["running", true]);

  await player.end();
  await player.time.pass(60_000, () => scores.sheet.complete.value);
  expect([scores.inWorkbook.length, scores.recordFor(slot.game, slot.setup.settings).result]).toEqual([
    40_002, 9999,
  ]);
  expect(received(excel).largest).toBeLessThan(1_000_000);

  excel.clearLog();
  await finish(player, 10_000);
  await player.time.finish(scores.nameRecord("Ada"));
  expect(excel.sheet("Scores").values("B40004:D40004")).toEqual([["Ada", CODE, 10_000]]);
  expect(received(excel).total).toBeLessThan(20_000);
}, 120_000);

test.each(["A600000:B600000", "B1048576", "C1048576"])(
  "x in %s stops nothing",
  async (address) => {
    const player = await openArcade(excel, CODE);
    await finish(player, 5);
    excel.user.type("Scores", address, "x");
    await player.reopen(CODE);
    await player.toggle();
    expect([player.alert, player.arcade.phase]).toEqual(["", "running"]);
    await player.end();
    await player.time.pass(10_000);
    expect([player.alert, excel.sheet("Scores").value("G3")]).toEqual(["", "quit"]);
    expect(player.arcade.scores.inWorkbook).toHaveLength(2);
  },
  120_000,
);
