import { playWithFaults } from "../excel/random-faults";
import { openStandIn } from "../support/stand-in";

const GAMES = 10_000;

/** The seeded fault test, at length. Each game that went wrong gets a row, with its seed. */
export async function run(): Promise<object[]> {
  const excel = await openStandIn();
  const failures = [];
  for (let seed = 0; seed < GAMES; seed++) {
    const wrong = await playWithFaults(excel, seed);
    if (wrong.length > 0) failures.push({ seed, wrong: wrong.join("; ") });
  }
  excel.close();
  return [{ games: GAMES, failed: failures.length }, ...failures];
}
