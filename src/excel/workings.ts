import { type Area, addressOf, type Cell, cellAt, columnName, parseArea } from "../engine/grid";
import type { SheetCells, SheetPlan } from "../engine/sheet-plan";
import { asTyped, type Batches, rangeOf, type Step, stepByRows } from "./batches";
import { areaOf, PLACE } from "./reading";
import type { Sheets } from "./sheets";
import { sameName, type SheetFacts } from "./survey";

/** What lies further out stays behind on the old sheet. */
const MOST = { rows: 1000, columns: 100 };
/** Text and whole words are matched too, to be passed over. (Safari could not look behind until 16.4.) */
const REFERENCE =
  /"[^"]*"|(?:('(?:[^']|'')+'|[\p{L}\d_.]+)!)?(\$?[A-Z]{1,3}\$?\d+(?::\$?[A-Z]{1,3}\$?\d+)?)(?![\p{L}\d_.(!])|[\p{L}\d_.]+/gu;

interface Entry extends Cell {
  readonly content: string | number | boolean;
  readonly isFormula: boolean;
}

/**
 * On a sheet with a `kept` cell, the user's formula may build on any other cell. This reads all that they
 * entered, and gives the steps that write it on the new sheet. Named cells go back to their places in the plan,
 * the rest keep their addresses, and references follow.
 */
export async function readWorkings(
  { batches, translate }: Sheets,
  { contents }: SheetPlan,
  facts: SheetFacts,
): Promise<((id: string) => Step[]) | undefined> {
  const planned = contents?.names ?? [];
  if (!planned.some(({ kept }) => kept)) return undefined;
  const entries = await readEntries(batches, facts.id);
  const words = [...planned.map(({ name }) => name), ...wordsIn(entries)];
  const places = await readPlaces(batches, facts.id, new Set(words.map((word) => word.toLowerCase())));

  const moves = new Map<string, Cell>();
  const ours = new Set<string>();
  for (const { name, cell, kept } of planned) {
    const place = places.get(name.toLowerCase());
    places.delete(name.toLowerCase());
    if (place) moves.set(keyOf(place), cell);
    if (place && !kept) ours.add(keyOf(place));
  }
  const labels = new Set(
    (contents?.patches ?? []).flatMap(({ values = [] }) =>
      values.map((value) => (typeof value === "object" ? translate(value) : value)),
    ),
  );
  const theirs = entries.filter(
    (entry) => !ours.has(keyOf(entry)) && (moves.has(keyOf(entry)) || !labels.has(entry.content as string)),
  );
  // An entry that a named cell would land on goes below everything else.
  let freeRow = Math.max(...planned.map(({ cell }) => cell.row), entries.at(-1)?.row ?? 0) + 2;
  for (const entry of theirs) {
    const inTheWay = !moves.has(keyOf(entry)) && planned.some(({ cell }) => keyOf(cell) === keyOf(entry));
    if (inTheWay) moves.set(keyOf(entry), { row: freeRow++, column: entry.column });
  }

  const write = (sheet: Excel.Worksheet, entry: Entry): void => {
    const { content, isFormula } = entry;
    const typed = typeof content === "string" && !isFormula ? asTyped(content) : content;
    rangeOf(sheet, keyOf(moves.get(keyOf(entry)) ?? entry)).formulas = [
      [isFormula ? follow(String(content), moves, facts.name) : typed],
    ];
  };
  return (id) => [
    // A name of the workbook still means the old sheet, so the new one gets its own, which hides that.
    ...[...places.values()].map(({ name, ...place }): Step => ({
      sheet: id,
      queue: (sheet) => void sheet.names.add(name, rangeOf(sheet, follow(addressOf(place), moves, ""))),
    })),
    ...theirs.map((entry): Step => ({ sheet: id, queue: (sheet) => write(sheet, entry) })),
  ];
}

export async function readCells(sheets: Sheets, role: string): Promise<SheetCells> {
  const id = sheets.idOf(role);
  const cells = await readEntries(sheets.batches, id);
  const places = await readPlaces(
    sheets.batches,
    id,
    new Set(wordsIn(cells).map((word) => word.toLowerCase())),
  );
  return { name: sheets.nameOf(role), cells, places };
}

/** Any of them may be a name. */
function wordsIn(entries: readonly Entry[]): string[] {
  const formulas = entries.flatMap(({ content, isFormula }) => (isFormula ? String(content) : []));
  return formulas.join(" ").match(/[\p{L}\d_.\\]+/gu) ?? [];
}

function keyOf({ row, column }: Cell): string {
  return addressOf({ row, column });
}

/** The formula with its references to moved cells of the sheet `home` brought up to date. */
export function follow(formula: string, moves: ReadonlyMap<string, Cell>, home: string): string {
  return formula.replace(REFERENCE, (found: string, sheet?: string, cells?: string) => {
    if (!cells || (sheet && !sameName(sheet.replace(/^'|'$/g, "").replaceAll("''", "'"), home))) return found;
    return cells.replace(/(\$?)[A-Z]+(\$?)\d+/g, (corner: string, fixColumn: string, fixRow: string) => {
      const cell = parseArea(corner);
      const to = cell && moves.get(keyOf(cell));
      return to ? fixColumn + columnName(to.column) + fixRow + to.row : corner;
    });
  });
}

async function readEntries(batches: Batches, id: string): Promise<Entry[]> {
  const used = await batches.send(({ workbook }) => {
    const range = workbook.worksheets.getItem(id).getUsedRange(true).untrack().load(PLACE);
    return () => areaOf(range);
  });
  const area = {
    ...used,
    rows: Math.min(used.rows, MOST.rows),
    columns: Math.min(used.columns, MOST.columns),
  };
  const entries: Entry[] = [];
  await batches.sendSteps([
    stepByRows(id, area, (sheet, part) => {
      const range = rangeOf(sheet, addressOf(part)).load("formulas,values");
      return () => {
        const values: unknown[] = range.values.flat();
        (range.formulas.flat() as Entry["content"][]).forEach((content, index) => {
          // Text that looks like a formula is its own value.
          const isFormula = String(content).startsWith("=") && content !== values[index];
          if (content !== "") entries.push({ ...cellAt(part, index), content, isFormula });
        });
      };
    }),
  ]);
  return entries;
}

/** Where on the sheet the wanted names lie, by their lower case. The sheet's own hide the workbook's. */
async function readPlaces(
  batches: Batches,
  id: string,
  wanted: ReadonlySet<string>,
): Promise<Map<string, Area & { name: string }>> {
  const scopes = ({ workbook }: Excel.RequestContext): Excel.NamedItemCollection[] => [
    workbook.names,
    workbook.worksheets.getItem(id).names,
  ];
  const listed = await batches.send((context) => {
    const lists = scopes(context).map((names) => names.load("items/name"));
    return () =>
      lists.map(({ items }) =>
        items.map(({ name }) => name).filter((name) => wanted.has(name.toLowerCase())),
      );
  });
  return batches.send((context) => {
    const asked = scopes(context).flatMap((names, scope) =>
      (listed[scope] ?? []).map((name) => ({
        name,
        range: names.getItem(name).getRangeOrNullObject().untrack().load(`${PLACE},worksheet/id`),
      })),
    );
    return () =>
      new Map(
        asked
          .filter(({ range }) => !range.isNullObject && range.worksheet.id === id)
          .map(({ name, range }) => [name.toLowerCase(), { ...areaOf(range), name }]),
      );
  });
}
