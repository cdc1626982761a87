import { addressOf, area, cellAt } from "../../../src/engine/grid";
import { headOf } from "../../../src/games/snake/state";
import { tour } from "./table";

export const MAROON = "#800000";
export const BLUE = "#0066FF";
export const BLACK = "#000000";

/** The cells of the field that have this fill, in reading order. */
export function filled(excel, fill, sheet = "Snake") {
  const fills = excel.sheet(sheet).fills("D7:AQ46").flat();
  return fills.flatMap((found, index) => (found === fill ? addressOf(cellAt(area("D7:AQ46"), index)) : []));
}

/** The snake as the hidden sheet alone describes it, tail first. */
export function buffered(excel) {
  const rows = excel.sheet("Snake ring").values("A1:D1600");
  const steps = rows.map(([, , step]) => (step === "" ? -1 : step));
  const head = steps.indexOf(Math.max(...steps));
  const length = rows[head][3];
  return Array.from({ length }, (_, index) => {
    const [column, row] = rows[(head - length + 1 + index + 1600) % 1600];
    return addressOf({ row, column });
  });
}

/** Follows a route such as { up: 2, left: 3 }. */
export async function drive(player, ...legs) {
  for (const [direction, steps] of legs.flatMap(Object.entries)) {
    player.tap(direction);
    await player.ticks(steps);
  }
}

/** Goes round an open field, which is safe at any length. */
export async function goOnTour(player, steps) {
  for (let step = 0; step < steps; step++) await drive(player, { [tour(headOf(player.state))]: 1 });
}
