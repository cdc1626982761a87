import type { Look } from "../../engine/game";
import type { Area } from "../../engine/grid";
import type { SheetPlan, Style } from "../../engine/sheet-plan";
import { BACKDROP, BLACK, CAPTION, FIGURE, GRID, PRAISE, RIM } from "./colours";
import { BOARD, FIGURES, HOLD_CAPTION, layoutOf, lineOf, SCREEN, WORDS } from "./layout";
import type { Settings } from "./settings";
import { TABLE_CONTENTS } from "./table-contents";

/** The height that every game has to fit, in the small cells of the look. */
const SMALL_ROWS = 47;
const PIXEL = 0.75;
const PLAIN_ROW_HEIGHT = 15;
const GAP: Area = { row: 1, column: SCREEN.columns - 1, rows: 1, columns: 1 };
const MODERN_GAP = 450;

export function board(settings: Settings, look: Look): SheetPlan {
  const { well, cabinet, nextCaption } = layoutOf(settings);
  const side = Math.floor((SMALL_ROWS * look.cellSize) / cabinet.rows / PIXEL) * PIXEL;
  const text = (line: Area, fontColour: string, scale: number): Style => ({
    area: line,
    merge: true,
    align: "Center",
    verticalAlign: "Center",
    bold: true,
    fontColour,
    fontSize: Math.round(side * scale),
  });
  const linesOf = (lines: Area): Area[] =>
    Array.from({ length: lines.rows }, (_, line) => lineOf(lines, line));

  return {
    role: BOARD,
    name: "Blocks",
    screen: SCREEN,
    gridlines: false,
    parking: { row: 1, column: SCREEN.columns },
    contents: TABLE_CONTENTS,
    styles: [
      // Columns that only a wider well would use shrink to a gap, which keeps the table in sight.
      { area: SCREEN, columnWidth: 4 * PIXEL, rowHeight: PLAIN_ROW_HEIGHT },
      // The modern rules do not read the table, so there a wide gap moves it out of the way.
      ...(settings.rules === "modern" ? [{ area: GAP, columnWidth: MODERN_GAP }] : []),
      { area: cabinet, columnWidth: side, rowHeight: side, fill: BACKDROP },
      // The shading of the article's rules is black text at the bottom right of a filled cell.
      {
        area: well,
        fill: BLACK,
        border: { colour: GRID, inside: true },
        fontColour: BLACK,
        fontSize: Math.round(side * 0.6),
        align: "Right",
        verticalAlign: "Bottom",
      },
      { area: well, border: { colour: RIM, thick: true } },
      ...(settings.rules === "modern" ? [HOLD_CAPTION, nextCaption] : []).map((line) =>
        text(line, CAPTION, 0.5),
      ),
      ...linesOf(FIGURES).map((line, index) =>
        index % 2 === 0 ? text(line, CAPTION, 0.5) : text(line, FIGURE, 0.7),
      ),
      ...linesOf(WORDS).map((line) => text(line, PRAISE, 0.5)),
    ],
  };
}
