import { addressOf, type Area } from "../engine/grid";
import type { Value } from "../engine/scene";
import type { Block, Exchange, Exchanged, Written } from "../engine/sheet-plan";
import { asTyped, type Batches, rangeOf, type Step, stepByRows } from "./batches";
import { asValue } from "./reading";

/** About how many bytes of cells go in one request. Office.js adds its own, and the whole stays under 1 MB. */
const MOST_BYTES = 400_000;
/** What Office.js spends on a write, whatever its size. */
const BYTES_A_WRITE = 600;

type Typed = string | number | null;

/** Clears, writes, calculates and reads, in that order, in one batch unless there is very much to write. */
export async function exchange(batches: Batches, id: string, wanted: Exchange): Promise<Exchanged> {
  const { clear = [], write = [], calculate, read } = wanted;
  let steps = clear.map((area): Step => ({
    sheet: id,
    queue: (sheet) =>
      (area === "all" ? sheet.getUsedRange().untrack() : rangeOf(sheet, addressOf(area))).clear("Contents"),
  }));

  let bytes = 0;
  for (const { area, rows, size } of write.flatMap(strips)) {
    if (bytes + size > MOST_BYTES) {
      await batches.sendSteps(steps);
      [steps, bytes] = [[], 0];
    }
    bytes += size;
    steps.push(
      stepByRows(id, area, (sheet, part, first) => {
        rangeOf(sheet, addressOf(part)).formulas = rows.slice(first, first + part.rows);
      }),
    );
  }
  if (calculate) steps.push({ sheet: id, queue: (sheet) => sheet.calculate(false) });

  const values: Value[][] = [];
  if (read) {
    steps.push(
      stepByRows(id, read, (sheet, part) => {
        const range = rangeOf(sheet, addressOf(part)).load("values");
        return () => range.values.forEach((row) => values.push(row.map(asValue)));
      }),
    );
  }
  await batches.sendSteps(steps);
  return { values, took: batches.took };
}

/** Whether Excel calculates only when it is told to. */
export function isManual(batches: Batches): Promise<boolean> {
  return batches.send(({ workbook: { application } }) => {
    application.load("calculationMode");
    return () => application.calculationMode === "Manual";
  });
}

/** A block as it is sent, cut between its rows into parts that each fit a request. */
function strips({ area, cells }: Block): { area: Area; rows: Typed[][]; size: number }[] {
  const parts: { first: number; rows: Typed[][]; size: number }[] = [];
  for (let index = 0; index < area.rows; index++) {
    const row = cells.slice(index * area.columns, (index + 1) * area.columns).map(typed);
    // Outside ASCII a character takes up to three bytes.
    const size = JSON.stringify(row).replace(/[^ -~]/g, "...").length + 1;
    let part = parts.at(-1);
    if (!part || part.size + size > MOST_BYTES)
      parts.push((part = { first: index, rows: [], size: BYTES_A_WRITE }));
    part.rows.push(row);
    part.size += size;
  }
  return parts.map(({ first, rows, size }) => ({
    area: { ...area, row: area.row + first, rows: rows.length },
    rows,
    size,
  }));
}

function typed(cell: Written): Typed {
  if (cell === null) return null;
  return typeof cell === "object" ? cell.formula : asTyped(cell);
}
