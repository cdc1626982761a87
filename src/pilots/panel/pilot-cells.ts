import { area } from "../../engine/grid";
import type { Block } from "../../engine/sheet-plan";
import type { PanelWorkbook } from "../../taskpane/shared/panel";
import { checkEntry } from "../check";
import { type Entry, entryText } from "../entry";
import { entryOn, isLabel, rewritten } from "../own-entry";
import { PILOT_SHEET, PILOT_SHEETS } from "../pilot-sheet";

/** What is on the Pilot sheet, which is made if it is missing. The entry is not checked. */
export async function readOwnEntry(workbook: PanelWorkbook, name: string): Promise<Entry> {
  await workbook.read(PILOT_SHEETS, {});
  return entryOn(await workbook.readCells(PILOT_SHEET), name);
}

/** This workbook's entry as text, for a hand-in. Undefined if it has no Pilot sheet. It only reads. */
export async function ownEntryText(workbook: PanelWorkbook, name: string): Promise<string | undefined> {
  if (!(await workbook.has(PILOT_SHEET))) return undefined;
  return entryText(entryOn(await workbook.readCells(PILOT_SHEET), name));
}

/** Writes `entry` on the Pilot sheet in place of `old`, which the caller has kept or asked about. */
export async function putEntry(workbook: PanelWorkbook, entry: Entry, old: Entry): Promise<void> {
  checkEntry(entry);
  const cells = new Map<string, Block["cells"][number]>();
  for (const address of Object.keys(old.formulas)) cells.set(address, "");
  for (const address of Object.keys(old.constants)) if (!isLabel(area(address))) cells.set(address, "");
  for (const [address, value] of Object.entries(entry.constants)) cells.set(address, value);
  for (const [address, formula] of Object.entries(entry.formulas)) {
    cells.set(address, { formula: rewritten(formula, ({ text }) => text) });
  }
  const write = [...cells].map(([address, cell]) => ({ area: area(address), cells: [cell] }));
  await workbook.exchange(PILOT_SHEET, { write });
  await workbook.show(PILOT_SHEET);
}
