import { addressOf, type Area, type Cell } from "../engine/grid";
import type { Block, Written } from "../engine/sheet-plan";
import { LONGEST_MEMORY } from "./answer";
import type { Checked, Target } from "./check";
import { ANSWER_CELL } from "./pilot-sheet";
import { around, AROUND_SIDE, type Position, sensed, SENSES } from "./senses";

/*
 * Many games are calculated at once on one sheet. Each has a seat: a row with its answer in column A and then
 * the senses that its entry uses. Further right lie each seat's `Around`, and then its copy of the entry.
 * So one read gets all the answers, and one write gives an entry's senses to all of its games.
 */
const SENSES_COLUMN = 2;
const AROUND_COLUMN = SENSES_COLUMN + SENSES.length + 1;
const COPIES_COLUMN = AROUND_COLUMN + AROUND_SIDE + 1;

/** No formula depends on this cell. */
export const SPARE_CELL: Area = { row: 1, column: COPIES_COLUMN - 1, rows: 1, columns: 1 };

/** Room for a direction and a full memory. It keeps an entry from flooding the reply. */
const LONGEST_ANSWER = LONGEST_MEMORY + 20;

/** Where the seats of one entry are. */
export interface Seating {
  readonly entry: Checked;
  readonly seats: number;
  /** The row of the first seat. */
  readonly row: number;
  /** The first row of the first copy. */
  readonly copyRow: number;
}

export function seat(wanted: readonly { readonly entry: Checked; readonly seats: number }[]): Seating[] {
  let row = 1;
  let copyRow = 1;
  return wanted.map(({ entry, seats }) => {
    const seating = { entry, seats, row, copyRow };
    row += seats;
    copyRow += seats * entry.box.rows + 1;
    return seating;
  });
}

/** The cells that hold the answers of these seatings, and of any between them. */
export function answersOf(seatings: readonly Seating[]): Area {
  const row = Math.min(...seatings.map((each) => each.row));
  return {
    row,
    column: 1,
    rows: Math.max(...seatings.map((each) => each.row + each.seats)) - row,
    columns: 1,
  };
}

/** The copies, and below them a fence: a filled row, which no formula can spill past into the next entry. */
export function copiesOf({ entry: { box }, seats, copyRow }: Seating): Area {
  return { row: copyRow, column: COPIES_COLUMN, rows: seats * box.rows + 1, columns: box.columns };
}

/** What is written once, on an empty sheet: a block for each column that the entry uses, its fence and its answers. */
export function copyBlocks(seating: Seating): Block[] {
  const { entry, seats } = seating;
  const { box } = entry;
  const copies = copiesOf(seating);
  const columns = new Map<number, Written[]>();
  const answers: Written[] = [];
  for (let index = 0; index < seats; index++) {
    const resolve = (part: string | Target): string =>
      typeof part === "string" ? part : addressOf(placeOf(part, seating, index));
    for (const { row, column, content } of entry.cells) {
      const cells = columns.get(column) ?? new Array<Written>(seats * box.rows).fill(null);
      cells[index * box.rows + row - box.row] =
        typeof content === "object" ? { formula: content.map(resolve).join("") } : content;
      columns.set(column, cells);
    }
    answers.push({ formula: `=LEFT(${resolve({ area: ANSWER_CELL })},${LONGEST_ANSWER})` });
  }
  const fence = { ...copies, row: copies.row + copies.rows - 1, rows: 1 };
  return [
    { area: fence, cells: new Array<Written>(box.columns).fill(0) },
    ...[...columns].map(([column, cells]) => ({
      area: { row: copies.row, column: COPIES_COLUMN + column - box.column, rows: cells.length, columns: 1 },
      cells,
    })),
    { area: answersOf([seating]), cells: answers },
  ];
}

/** What is written at each step: only the senses that the entry uses. A seat without a position is left alone. */
export function senseBlocks(
  seating: { readonly entry: Pick<Checked, "senses" | "usesAround">; readonly row: number },
  positions: readonly (Position | undefined)[],
): Block[] {
  const { senses, usesAround } = seating.entry;
  const first = positions.findIndex(Boolean);
  if (first < 0) return [];
  const taken = positions.slice(first, positions.map(Boolean).lastIndexOf(true) + 1);
  const block = (top: Cell, rows: number, columns: number, values: (at: Position) => Written[]): Block => ({
    area: { ...top, rows: rows * taken.length, columns },
    cells: taken.flatMap((at) => (at ? values(at) : new Array<Written>(rows * columns).fill(null))),
  });
  const row = seating.row + first;
  return [
    ...(senses.length > 0
      ? [block({ row, column: SENSES_COLUMN }, 1, senses.length, (at) => sensed(at, senses))]
      : []),
    ...(usesAround ? [block(aroundOf(row), AROUND_SIDE, AROUND_SIDE, around)] : []),
  ];
}

function aroundOf(row: number): Area {
  return { row: (row - 1) * AROUND_SIDE + 1, column: AROUND_COLUMN, rows: AROUND_SIDE, columns: AROUND_SIDE };
}

function placeOf(target: Target, { entry, row, copyRow }: Seating, index: number): Cell | Area {
  if ("area" in target) {
    const { area } = target;
    return {
      ...area,
      row: copyRow + index * entry.box.rows + area.row - entry.box.row,
      column: COPIES_COLUMN + area.column - entry.box.column,
    };
  }
  if (target.sense === "Around") return aroundOf(row + index);
  return { row: row + index, column: SENSES_COLUMN + entry.senses.indexOf(target.sense) };
}
