import { type Area, addressOf } from "../engine/grid";
import { Problem, say } from "../engine/message";
import type { Fill, Value } from "../engine/scene";
import type { Read, Reading, Readings } from "../engine/sheet-plan";
import { type Batches, rangeOf, stepByRows } from "./batches";

export const PLACE = "rowIndex,columnIndex,rowCount,columnCount";

/** Reads them all in one batch, or in more if the answer is too large. `idOf` is given a read's sheet. */
export async function readAll(
  batches: Batches,
  reads: readonly (readonly [key: string, read: Read])[],
  idOf: (sheet: string) => string,
): Promise<Readings> {
  const readings: Record<string, Reading> = {};
  const steps = reads.map(([key, read]) =>
    stepByRows(idOf(read.sheet), read.area, (sheet, area) => {
      const collect = queueRead(sheet, { ...read, area });
      return () => {
        const { fills = [], values = [], formulas = [] } = readings[key] ?? {};
        const more = collect();
        readings[key] = {
          fills: [...fills, ...more.fills],
          values: [...values, ...more.values],
          formulas: [...formulas, ...more.formulas],
        };
      };
    }),
  );
  await batches.sendSteps(steps);
  return readings;
}

/** Queues one read, and gives the function that collects it after the sync. */
export function queueRead(sheet: Excel.Worksheet, { area, what }: Read): () => Reading {
  const range = rangeOf(sheet, addressOf(area));
  // A range of mixed colours has no `fill.color`, so fills are read cell by cell, in one call.
  const cells = what.includes("fills")
    ? range.getCellProperties({ format: { fill: { color: true } } })
    : undefined;
  const lists = what.filter((list) => list !== "fills");
  if (lists.length > 0) range.load(lists);
  return () => ({
    fills: cells?.value.flat().map((cell) => asFill(cell.format?.fill?.color)) ?? [],
    values: lists.includes("values") ? range.values.flat().map(asValue) : [],
    formulas: lists.includes("formulas") ? range.formulas.flat().map(asValue) : [],
  });
}

export function asValue(value: unknown): Value {
  if (typeof value === "boolean") return value ? "TRUE" : "FALSE";
  return typeof value === "number" || typeof value === "string" ? value : "";
}

/** The size is asked first, so that even a whole sheet is answered at once. */
export async function readSelection(
  batches: Batches,
  mostCells: number,
): Promise<{ area: Area; values: Value[][] } | undefined> {
  const found = await batches.send(({ workbook }) => {
    const selected = workbook.getSelectedRange().untrack().load(PLACE);
    const used = selected.getUsedRangeOrNullObject(true).untrack();
    const sheet = workbook.worksheets.getActiveWorksheet().load("id");
    used.load(PLACE);
    return () => {
      // Empty cells at the edge of a selection may mean something, so only a large one is trimmed.
      const isSmall = selected.rowCount * selected.columnCount <= mostCells;
      return used.isNullObject ? undefined : { id: sheet.id, area: areaOf(isSmall ? selected : used) };
    };
  });
  if (!found) return undefined;

  const { id, area } = found;
  if (area.rows * area.columns > mostCells) {
    throw new Problem(
      say("The selection has content across {address}, which is more than {most} cells. Select less.", {
        address: addressOf(area),
        most: mostCells,
      }),
    );
  }
  return batches.send(({ workbook }) => {
    const range = rangeOf(workbook.worksheets.getItem(id), addressOf(area)).load("values");
    return () => ({ area, values: range.values.map((row) => row.map(asValue)) });
  });
}

/** The range's `PLACE` must have been loaded. Its address as text would depend on the reference style. */
export function areaOf({ rowIndex, columnIndex, rowCount, columnCount }: Excel.Range): Area {
  return { row: rowIndex + 1, column: columnIndex + 1, rows: rowCount, columns: columnCount };
}

/** An unfilled cell reads as white. */
function asFill(colour: string | undefined): Fill {
  const capitals = colour?.toUpperCase();
  return !capitals || capitals === "#FFFFFF" ? null : capitals;
}
