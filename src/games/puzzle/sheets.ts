import type { Look } from "../../engine/game";
import type { Area } from "../../engine/grid";
import type { SheetPlan, Style } from "../../engine/sheet-plan";
import { FRAME, FRAME_TEXT, INK, QUIET_FRAME_TEXT } from "./colours";
import { type Layout, layout } from "./layout";
import { pictureSheet } from "./picture/stored";
import type { Settings } from "./settings";

/** The board is as wide as this many small cells, which leaves room on the screen for the counters. */
const BOARD_SPAN = 36;

/** In points. Two legible digits need this much. */
const SMALLEST_BADGE = 13.5;

export function sheets(settings: Settings, look: Look): readonly SheetPlan[] {
  const places = layout(settings);
  const isPicture = settings.picture !== "none";
  const extent = isPicture ? 56 : 16;
  const screen = { row: 1, column: 1, rows: extent, columns: extent };
  const board: SheetPlan = {
    role: places.sheet,
    name: isPicture ? "Picture puzzle" : "Puzzle",
    screen,
    gridlines: false,
    parking: { row: 1, column: 1 },
    styles: [
      { area: screen, columnWidth: 15, rowHeight: 15 },
      { area: { ...screen, rows: 1 }, rowHeight: 7.5 },
      ...frameStyles(places, look),
      ...(isPicture ? mosaicStyles(places, look, settings.numbers === "on") : numberStyles(places, look)),
    ],
  };
  return settings.picture === "own" ? [board, pictureSheet()] : [board];
}

function frameStyles({ frame, moves, seconds, caption }: Layout, look: Look): Style[] {
  const unit = Math.max(9, look.cellSize);
  const text = (area: Area, height: number, size: number, align: Style["align"]): Style => ({
    area,
    merge: area.columns > 1,
    rowHeight: wholePixels(height * unit),
    fontSize: Math.round(size * unit),
    align,
  });
  return [
    { area: frame, fill: FRAME, fontColour: QUIET_FRAME_TEXT, verticalAlign: "Center", rowHeight: 4.5 },
    ...[{ ...moves, align: "Left" } as const, { ...seconds, align: "Right" } as const].flatMap(
      ({ label, value, align }): Style[] => [
        { ...text(label, 2, 0.9, align), verticalAlign: "Bottom" },
        { ...text(value, 2.5, 1.8, align), fontColour: FRAME_TEXT, bold: true },
      ],
    ),
    text(caption, 2.25, 0.9, "Center"),
  ];
}

function numberStyles({ board, size }: Layout, look: Look): Style[] {
  const side = wholePixels((BOARD_SPAN * look.cellSize) / size);
  return [
    {
      ...squares(board, side, Math.round(side * 0.42)),
      border: { colour: FRAME, thick: true, inside: true },
    },
  ];
}

/** With numbers on, each tile's first row and column are twice as wide, to make room for one in the corner. */
function mosaicStyles({ board, size, cellsPerTile }: Layout, look: Look, numbered: boolean): Style[] {
  const side = wholePixels((BOARD_SPAN * look.cellSize) / (board.rows + (numbered ? size : 0)));
  const badge = Math.max(SMALLEST_BADGE, 2 * side);
  const styles: Style[] = [squares(board, side, Math.floor(badge * 0.6))];
  for (let offset = 0; offset < board.rows; offset += cellsPerTile) {
    const rows = { ...board, row: board.row + offset, rows: cellsPerTile };
    const columns = { ...board, column: board.column + offset, columns: cellsPerTile };
    // Lines round every other band part all the tiles, in far fewer calls than lines round each tile.
    if ((offset / cellsPerTile) % 2 === 1) {
      styles.push({ area: rows, border: { colour: FRAME } }, { area: columns, border: { colour: FRAME } });
    }
    if (numbered) {
      styles.push({ area: { ...rows, rows: 1 }, rowHeight: badge });
      styles.push({ area: { ...columns, columns: 1 }, columnWidth: badge });
    }
  }
  return styles;
}

function squares(area: Area, side: number, fontSize: number): Style {
  return { area, columnWidth: side, rowHeight: side, fontSize, fontColour: INK, bold: true, align: "Center" };
}

function wholePixels(points: number): number {
  return Math.round(points / 0.75) * 0.75;
}
