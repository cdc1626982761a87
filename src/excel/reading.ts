import { type Area, addressOf, parseArea } from "../engine/grid";
import { Problem, say } from "../engine/message";
import type { Fill, Value } from "../engine/scene";
import type { Read, Reading } from "../engine/sheet-plan";
import { type Batches, rangeOf } from "./batches";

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
    const sheet = workbook.worksheets.getActiveWorksheet().load("id");
    const used = workbook.getSelectedRange().untrack().getUsedRangeOrNullObject(true).untrack();
    used.load("rowIndex,columnIndex,rowCount,columnCount");
    return () => (used.isNullObject ? undefined : { id: sheet.id, area: areaOf(used) });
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

/** The formulas of named cells, wherever those have moved to. A name that is gone is left out. */
export async function readNamedFormulas(
  batches: Batches,
  id: string,
  names: readonly string[],
): Promise<Map<string, Value>> {
  const places = await batches.send(({ workbook }) => {
    const sheet = workbook.worksheets.getItem(id);
    const items = names.map((name) => ({
      name,
      item: sheet.names.getItemOrNullObject(name).load("formula"),
    }));
    return () =>
      items.flatMap(({ name, item }) => {
        const area = item.isNullObject ? undefined : parseArea(String(item.formula));
        return area ? [{ name, area }] : [];
      });
  });
  return batches.send(({ workbook }) => {
    const sheet = workbook.worksheets.getItem(id);
    const reads = places.map(({ name, area }) => ({
      name,
      collect: queueRead(sheet, { sheet: id, area, what: ["formulas"] }),
    }));
    return () => new Map(reads.map(({ name, collect }) => [name, collect().formulas[0] ?? ""]));
  });
}

function areaOf({ rowIndex, columnIndex, rowCount, columnCount }: Excel.Range): Area {
  return { row: rowIndex + 1, column: columnIndex + 1, rows: rowCount, columns: columnCount };
}

/** An unfilled cell reads as white. */
function asFill(colour: string | undefined): Fill {
  const capitals = colour?.toUpperCase();
  return !capitals || capitals === "#FFFFFF" ? null : capitals;
}
