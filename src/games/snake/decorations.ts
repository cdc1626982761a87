import { type Area, area, type Cell, cellAt, contains, indexOf } from "../../engine/grid";
import { DECOR } from "./colours";
import { FIELD, type Square } from "./field";
import type { State } from "./state";

const PAUSE_SIGN = ["T22:V31", "Y22:AA31"].map(area);

/** For how many steps the ground sparkles where food was eaten. */
const SPARK_STEPS = 2;

/** Fills for squares that would show bare ground. They never cover anything that matters to the game. */
export function decorations(state: State, paused: boolean): Map<Square, string> {
  const { food, meal, steps, crash, outcome } = state;
  const fills = new Map<Square, string>();
  const cover = (part: Area, fill: string): void => {
    for (let index = 0; index < part.rows * part.columns; index++) {
      const cell = cellAt(part, index);
      if (contains(FIELD, cell)) fills.set(indexOf(FIELD, cell), fill);
    }
  };
  /** Every cell within so many steps of the centre. */
  const diamond = ({ row, column }: Cell, radius: number, fill: string): void => {
    for (let down = -radius; down <= radius; down++) {
      const reach = radius - Math.abs(down);
      cover({ row: row + down, column: column - reach, rows: 1, columns: 2 * reach + 1 }, fill);
    }
  };

  if (paused && !outcome) for (const bar of PAUSE_SIGN) cover(bar, DECOR.glow);
  for (const square of food) diamond(cellAt(FIELD, square), 1, DECOR.glow);
  if (meal && steps - meal.step < SPARK_STEPS) diamond(cellAt(FIELD, meal.square), 1, DECOR.spark);
  if (crash) [DECOR.glow, DECOR.spark, DECOR.blast].forEach((fill, ring) => diamond(crash, 4 - ring, fill));
  return fills;
}
