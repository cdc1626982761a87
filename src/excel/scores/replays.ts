import { asTyped, rangeOf } from "../batches";
import type { Workbook } from "../workbook";
import { REPLAYS } from "./plans";

/** Adds a row of the id and the replay, going by the last survey. A second try may add it twice, harmlessly. */
export async function keepReplay({ batches, sheets }: Workbook, id: string, replay: string): Promise<void> {
  if (!sheets.find(REPLAYS)) await sheets.make([REPLAYS]);
  const row = await batches.send((context) => {
    const used = usedIds(sheets.get(context, REPLAYS.role)).load("rowIndex,rowCount");
    return () => (used.isNullObject ? 1 : used.rowIndex + used.rowCount + 1);
  });
  await batches.send((context) => {
    rangeOf(sheets.get(context, REPLAYS.role), `A${row}:B${row}`).values = [[asTyped(id), asTyped(replay)]];
  });
}

/** The ids of the games that have a replay, each with its row. It goes by the last survey. */
export async function listReplays({ batches, sheets }: Workbook): Promise<Map<string, number>> {
  if (!sheets.find(REPLAYS)) return new Map();
  return batches.send((context) => {
    const used = usedIds(sheets.get(context, REPLAYS.role)).load("rowIndex,values");
    return () =>
      new Map(
        used.isNullObject ? [] : used.values.map(([id], index) => [String(id), used.rowIndex + 1 + index]),
      );
  });
}

export async function readReplay(workbook: Workbook, id: string): Promise<string | undefined> {
  const { batches, sheets } = workbook;
  await sheets.look();
  const row = (await listReplays(workbook)).get(id);
  if (!row) return undefined;
  return batches.send((context) => {
    const cell = rangeOf(sheets.get(context, REPLAYS.role), `B${row}`).load("values");
    return () => String(cell.values[0]?.[0]);
  });
}

function usedIds(sheet: Excel.Worksheet): Excel.Range {
  return rangeOf(sheet, "A:A").getUsedRangeOrNullObject(true).untrack();
}
