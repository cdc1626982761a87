import type { Look } from "../../engine/game";
import { addressOf, area, cellAt, contains, indexOf } from "../../engine/grid";
import { say } from "../../engine/message";
import { type Fill, label } from "../../engine/scene";
import { sheetChosenBy } from "../../engine/settings";
import type { Read, SheetPlan } from "../../engine/sheet-plan";
import { MAROON, WALL } from "./colours";
import { FIELD, FRAME } from "./field";
import { SEARCHED } from "./find-frame";
import { builtInLevel, type Level } from "./levels";
import { PAINTED_LEVEL } from "./settings";
import { RUNWAY } from "./start";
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
  if (!builtIn) return paintedSheet(sheetChosenBy(level), look);
  return { ...sheetShowing(builtIn, look), role: levelRole(level), name: `Snake ${level}`, hidden: true };
}

/** A level of the user's own. When it is made, it starts as a copy of `from`, or else as the bare frame. */
export function paintedSheet(name: string, look: Look, from?: Level): SheetPlan {
  return { ...sheetShowing(from, look), role: PAINTED_LEVEL, name, oneOfMany: true };
}

function sheetShowing(level: Level | undefined, look: Look): Pick<SheetPlan, "contents" | "gridlines"> {
  const fills = Array.from({ length: FRAME.rows * FRAME.columns }, (_, index): Fill => {
    const cell = cellAt(FRAME, index);
    if (contains(START, cell)) return MAROON;
    return !contains(FIELD, cell) || level?.ground[indexOf(FIELD, cell)] === "wall" ? WALL : null;
  });
  const runway = addressOf(RUNWAY);
  return {
    gridlines: true,
    contents: {
      // A level has the same cells in the same places as the board, with two rows of text above.
      styles: [
        { area: area("A5:AR47"), columnWidth: look.cellSize, rowHeight: look.cellSize },
        { area: area("A1:A2"), rowHeight: 2.25 },
        { area: area("A3:A4"), rowHeight: 18 },
      ],
      patches: [
        { sheet: PAINTED_LEVEL, area: FRAME, fills },
        label(PAINTED_LEVEL, area("C3"), say("Fill cells black for obstacles and blue for food.")),
        label(
          PAINTED_LEVEL,
          area("C4"),
          say("The snake starts on {runway}, so keep that clear.", { runway }),
        ),
      ],
    },
  };
}
