import type { Look } from "../../engine/game";
import { area, cellAt, contains, indexOf } from "../../engine/grid";
import type { Fill, Patch } from "../../engine/scene";
import { sheetChosenBy } from "../../engine/settings";
import type { Read, SheetPlan, Style } from "../../engine/sheet-plan";
import { MAROON, WALL } from "./colours";
import { FIELD, FRAME } from "./field";
import { SEARCHED } from "./find-frame";
import { builtInLevel, type Level } from "./levels";
import { PAINTED_LEVEL } from "./settings";
import { START } from "./state";

function levelRole(level: string): string {
  return builtInLevel(level) ? `snake.template.${level}` : PAINTED_LEVEL;
}

/** The frame of a painted level may have moved, so the cells round it are read too. */
export function levelRead(level: string): Read {
  return { sheet: levelRole(level), area: builtInLevel(level) ? FRAME : SEARCHED, what: ["fills"] };
}

/** As in the book, even a built-in level is a sheet, which is laid over the board at each start. */
export function levelSheet(level: string, look: Look): SheetPlan {
  const builtIn = builtInLevel(level);
  const role = levelRole(level);
  if (!builtIn) return { role, name: sheetChosenBy(level), oneOfMany: true };
  return { role, name: `Snake ${level}`, hidden: true, contents: contentsShowing(builtIn, look) };
}

/** A level's sheet has the same cells in the same places as the board. */
export function contentsShowing(
  level: Level | undefined,
  { cellSize }: Look,
): { styles: Style[]; patches: Patch[] } {
  const fills = Array.from({ length: FRAME.rows * FRAME.columns }, (_, index): Fill => {
    const cell = cellAt(FRAME, index);
    if (contains(START, cell)) return MAROON;
    return !contains(FIELD, cell) || level?.ground[indexOf(FIELD, cell)] === "wall" ? WALL : null;
  });
  return {
    styles: [{ area: area("A5:AR47"), columnWidth: cellSize, rowHeight: cellSize }],
    patches: [{ sheet: PAINTED_LEVEL, area: FRAME, fills }],
  };
}
