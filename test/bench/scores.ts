import { CODE, finish, received, typeGames } from "../excel/scores-games";
import { drive } from "../games/snake/on-sheet";
import { openArcade } from "../support/arcade";
import { openStandIn } from "../support/stand-in";
import { rounded } from "./parts/figures";

const kilobytes = (bytes: number): number => rounded(bytes / 1000, 1);

/** What the pane receives beside a Scores sheet of each size, counted at the bridge in virtual time. */
export async function run(): Promise<object[]> {
  const excel = await openStandIn();
  const rows: object[] = [];
  for (const games of [300, 3000, 30_000]) {
    const player = await openArcade(excel, CODE, { conditions: { latency: 20 } });
    await player.arcade.replays.fetch();
    await finish(player, 1);
    typeGames(excel, games - 1);

    excel.clearLog();
    await player.reopen(CODE);
    const opening = received(excel);
    const { scores, replays } = player.arcade;
    await player.time.pass(60_000, () => scores.sheet.complete.value);
    await replays.fetch();

    // A best on this device, so its replay is stored too.
    await player.toggle();
    await drive(player, { down: 3, right: 11 });
    excel.clearLog();
    await player.end();
    const finishing = { ...received(excel), requests: excel.totals.requests };

    excel.clearLog();
    await player.time.finish(scores.read());
    await player.time.pass(60_000, () => scores.sheet.progress.value === undefined);
    rows.push({
      rows: games,
      "kB until Play works": kilobytes(opening.total),
      "kB to finish a game": kilobytes(finishing.total),
      "requests to finish": finishing.requests,
      "kB for the Scores tab": kilobytes(received(excel).total),
      "largest page kB": kilobytes(received(excel).largest),
      "games read": scores.inWorkbook.length,
    });
  }
  excel.close();
  return rows;
}
