import { generateRandomId, type IRange, type IWorksheetData } from "@univerjs/presets";
import type { Box } from "../host/store";

/** Univer's sheets have an end. Ours start this large and grow when something is written beyond it. */
export const GRID = { rows: 1000, columns: 100 } as const;

/** Univer measures in pixels and Excel in points. */
export const POINTS_A_PIXEL = 0.75;

/** Excel's cells, where Univer's would be 88 by 24 pixels. */
export const CELL_SIZE = { defaultColumnWidth: 64, defaultRowHeight: 20 } as const;

export function blankSheet(name: string): Partial<IWorksheetData> & { id: string } {
  return { id: generateRandomId(), name, rowCount: GRID.rows, columnCount: GRID.columns, ...CELL_SIZE };
}

export function toRange({ top, left, bottom, right }: Box): IRange {
  return { startRow: top, startColumn: left, endRow: bottom, endColumn: right };
}

export function toBox({ startRow, startColumn, endRow, endColumn }: IRange): Box {
  return { top: startRow, left: startColumn, bottom: endRow, right: endColumn };
}
