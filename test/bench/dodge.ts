import { completeSettings } from "../../src/engine/settings";
import { dodge } from "../../src/games/dodge";
import { secondsSurvived } from "../games/dodge/newcomer";
import { traffic } from "../games/dodge/traffic";
import { openStandIn } from "../support/stand-in";
import { median, rounded } from "./parts/figures";

const SEEDS = [1, 2, 3, 4, 5];
const NEWCOMERS = 400;

/** Traffic is counted at the bridge, in virtual time, with the character moving diagonally all the while. */
export async function run(): Promise<object[]> {
  const excel = await openStandIn();
  const measure = async (balls: number, latency: number) => {
    const games = [];
    for (const seed of SEEDS) games.push(await traffic(excel, `dodge:balls=${balls}#${seed}`, { latency }));
    const bytes = games.flatMap(({ requests }) => requests.map((request) => request.bytes));
    const ticks = games.reduce((sum, game) => sum + game.ticks, 0);
    const seconds = games.reduce((sum, game) => sum + game.seconds, 0);
    return {
      balls,
      "latency ms": latency,
      "requests a tick": rounded(bytes.length / ticks, 2),
      "median bytes": median(bytes),
      "most bytes": Math.max(...bytes),
      "frames a second": rounded(bytes.length / seconds, 1),
      "game speed %": Math.round((100 * ticks) / 30 / seconds),
    };
  };

  const rows: object[] = [];
  for (let balls = 1; balls <= 12; balls++) rows.push({ ...(await measure(balls, 0)), ...newcomers(balls) });
  for (const latency of [5, 50, 250, 1000]) rows.push(await measure(3, latency));
  excel.close();
  return rows;
}

function newcomers(balls: number): object {
  const settings = completeSettings(dodge.settings, { balls });
  const seconds = Array.from({ length: NEWCOMERS }, (_, seed) => secondsSurvived(settings, seed));
  return { "simulated newcomer's median s": Math.round(median(seconds)) };
}
