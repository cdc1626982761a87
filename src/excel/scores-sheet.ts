import { addressOf, columnName, parseArea } from "../engine/grid";
import { say, type Translate } from "../engine/message";
import type { Score } from "../engine/records";
import type { Value } from "../engine/scene";
import { ExcelProblem } from "../engine/screen";
import type { SheetPlan } from "../engine/sheet-plan";
import { asTyped, rangeOf } from "./batches";
import { sheetProtected } from "./problems";
import { applyStyle } from "./layout";
import { asValue } from "./reading";
import type { Workbook } from "./workbook";

export const SCORES: SheetPlan = { role: "arcade.scores", name: "Scores", holdsUsersWork: true };

/**
 * A column is known by a name that covers it, which Excel moves along when columns are inserted. So headings
 * can be in any language, and rows in any order, with gaps.
 */
const COLUMNS = [
  { key: "date", name: "ScoreDate", heading: say("Date"), width: 126 },
  { key: "player", name: "ScorePlayer", heading: say("Player"), width: 90 },
  { key: "code", name: "ScoreCode", heading: say("Game code"), width: 225 },
  { key: "result", name: "ScoreResult", heading: say("Result"), width: 60 },
  { key: "moves", name: "ScoreMoves", heading: say("Moves"), width: 60 },
  { key: "seconds", name: "ScoreSeconds", heading: say("Seconds"), width: 60 },
  { key: "ending", name: "ScoreEnding", heading: say("Ending"), width: 60 },
  { key: "marks", name: "ScoreMarks", heading: say("Marks"), width: 90 },
] as const;

type Key = (typeof COLUMNS)[number]["key"];

interface Table {
  /** Column numbers. A column that was deleted has none, though its broken name is still in `names`. */
  readonly columns: ReadonlyMap<Key, number>;
  readonly names: readonly string[];
  readonly headingRow: number;
  readonly freeColumn: number;
  /** The first row below everything in our own columns. */
  readonly freeRow: number;
  readonly rows: readonly { readonly row: number; readonly score: Score }[];
}

/** It goes by the last survey, only reads, and makes no sheet. */
export async function readScores(workbook: Workbook): Promise<Score[]> {
  if (!workbook.sheets.find(SCORES)) return [];
  return (await readTable(workbook)).rows.map(({ score }) => score);
}

/**
 * Adds a row. With `again`, the game may be there already, from a batch that seemed to fail or under
 * another player's name; its row is then found by what it holds, since the sheet may have been sorted.
 * Gives all the scores that the sheet now has.
 */
export async function writeScore(
  workbook: Workbook,
  translate: Translate,
  { score, date, again }: { score: Score; date: Date; again: boolean },
): Promise<Score[]> {
  await workbook.sheets.provide([SCORES]);
  const facts = workbook.sheets.find(SCORES);
  if (facts?.protected) throw new ExcelProblem("refusal", sheetProtected(facts.name));
  const table = await readTable(workbook);
  const same = (other: Score): boolean =>
    (["code", "result", "moves", "seconds"] as const).every((key) => other[key] === score[key]);
  const earlier = again ? table.rows.filter((row) => same(row.score)).at(-1) : undefined;

  await workbook.batches.send((context) => {
    const sheet = workbook.sheets.get(context, SCORES.role);
    const columns = withEveryColumn(sheet, table, translate);
    const left = Math.min(...columns.values());
    const cells = new Array<Value | null>(Math.max(...columns.values()) - left + 1).fill(null);
    for (const [key, column] of columns)
      cells[column - left] = key === "date" ? isoText(date) : asTyped(score[key]);
    const row = earlier?.row ?? Math.max(table.freeRow, table.headingRow + 1);
    rangeOf(sheet, addressOf({ row, column: left, rows: 1, columns: cells.length })).values = [cells];
  });
  return [...table.rows.filter((row) => row !== earlier).map((row) => row.score), score];
}

/** Adds the columns that are missing, which on a new sheet is all of them, to the right of everything. */
function withEveryColumn(sheet: Excel.Worksheet, table: Table, translate: Translate): Map<Key, number> {
  const columns = new Map(table.columns);
  let column = Math.max(table.freeColumn, ...[...columns.values()].map((known) => known + 1));
  for (const { key, name, heading, width } of COLUMNS.filter(({ key }) => !columns.has(key))) {
    const area = { row: table.headingRow, column, rows: 1, columns: 1 };
    if (table.names.includes(name)) sheet.names.getItem(name).delete();
    sheet.names.add(name, wholeColumn(sheet, column));
    rangeOf(sheet, addressOf(area)).values = [[asTyped(translate(heading))]];
    applyStyle(sheet, { area, columnWidth: width, bold: true, fill: "#217346", fontColour: "#FFFFFF" });
    columns.set(key, column++);
  }
  return columns;
}

async function readTable({ batches, sheets }: Workbook): Promise<Table> {
  const { names, columns, freeColumn } = await batches.send((context) => {
    const sheet = sheets.get(context, SCORES.role);
    const items = COLUMNS.map((column) => ({
      ...column,
      item: sheet.names.getItemOrNullObject(column.name).load("formula"),
    }));
    const used = rangeOf(sheet).getUsedRangeOrNullObject(true).untrack().load("columnIndex,columnCount");
    return () => {
      const present = items.filter(({ item }) => !item.isNullObject);
      const placed = present.flatMap(({ key, item }) => {
        const column = parseArea(`${/!\$([A-Z]+):\$\1$/.exec(String(item.formula))?.[1] ?? ""}1`)?.column;
        return column === undefined ? [] : [[key, column] as const];
      });
      const free = used.isNullObject ? 1 : used.columnIndex + used.columnCount + 1;
      return { names: present.map(({ name }) => name), columns: new Map(placed), freeColumn: free };
    };
  });

  const byRow = new Map<number, Partial<Record<Key, Value>>>();
  await batches.send((context) => {
    const sheet = sheets.get(context, SCORES.role);
    const lists = [...columns].map(([key, column]) => {
      const used = wholeColumn(sheet, column).getUsedRangeOrNullObject(true).untrack();
      return { key, used: used.load("rowIndex,values") };
    });
    return () => {
      for (const { key, used } of lists.filter((list) => !list.used.isNullObject)) {
        used.values.forEach(([value], index) => {
          const row = used.rowIndex + 1 + index;
          if (value !== "") byRow.set(row, { ...byRow.get(row), [key]: asValue(value) });
        });
      }
    };
  });

  const filled = [...byRow].sort(([one], [other]) => one - other);
  const rows = filled.flatMap(([row, cells]) =>
    typeof cells.result === "number" ? [{ row, score: asScore(cells) }] : [],
  );
  return {
    columns,
    names,
    freeColumn,
    headingRow: filled[0]?.[0] ?? 1,
    freeRow: (filled.at(-1)?.[0] ?? 1) + 1,
    rows,
  };
}

function asScore(cells: Partial<Record<Key, Value>>): Score {
  const text = (key: Key): string => String(cells[key] ?? "");
  return {
    player: text("player"),
    code: text("code"),
    result: Number(cells.result),
    moves: Number(cells.moves ?? 0),
    seconds: Number(cells.seconds ?? 0),
    ending: text("ending"),
    marks: text("marks"),
  };
}

function wholeColumn(sheet: Excel.Worksheet, column: number): Excel.Range {
  return rangeOf(sheet, `${columnName(column)}:${columnName(column)}`);
}

/** Local time. Excel turns ISO text into a real date in every language, which no date format can promise. */
function isoText(date: Date): string {
  const local = new Date(date.getTime() - date.getTimezoneOffset() * 60_000);
  return local.toISOString().slice(0, 19).replace("T", " ");
}
