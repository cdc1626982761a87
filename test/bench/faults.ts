import { failuresOf } from "../excel/random-faults";
import { openStandIn } from "../support/stand-in";

const GAMES = 10_000;

/** The seeded fault test, at length. Each game that went wrong gets a row, with its seed. */
export async function run(): Promise<object[]> {
  const excel = await openStandIn();
  const found = await failuresOf(excel, 0, GAMES);
  const failures = Object.entries<string[]>(found).map(([seed, wrong]) => ({
    seed,
    wrong: wrong.join("; "),
  }));
  excel.close();
  return [{ games: GAMES, failed: failures.length }, ...failures];
}
