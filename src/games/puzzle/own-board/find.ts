import { type Message, Problem, say } from "../../../engine/message";
import { isBoardSize, isEveryTile, isTileOrGap } from "./check";

/** Trimmed text in rows, which need not be equally long. */
export type Grid = readonly (readonly string[])[];

/** A place in a grid, numbered from 0. */
export interface Spot {
  readonly row: number;
  readonly column: number;
  readonly text: string;
}

/** Of titles above a board, and again of notes below it. */
const MOST_CAPTION_ROWS = 10;

export function hasWords(row: readonly string[]): boolean {
  return !row.every(isTileOrGap);
}

/**
 * The places of the board within a grid, in reading order. Words may be a title, a label beside a row, or a
 * slip in the board itself, so each reading is tried. A wrong one cannot pass unnoticed, because it will not
 * hold every tile once.
 */
export function findBoard(grid: Grid, name: (spot: Spot) => Message): Spot[] {
  if (!grid.flat().some((text) => /\d/.test(text)))
    throw new Problem(say("There are no numbers here to make a board of."));

  const readings = readingsOf(grid);
  const board =
    [...readings, ...withoutLabels(grid).flatMap(readingsOf)].find((spots) =>
      isEveryTile(spots.map(({ text }) => text)),
    ) ?? readings.find((spots) => isBoardSize(Math.sqrt(spots.length)));
  if (board) return board;

  const { rows, above, below } = captionsOf(grid);
  const likeliest = above + below < rows.length ? rows.slice(above, rows.length - below) : rows;
  const columns = usedColumns(grid, likeliest);
  // A list of the wrong length is explained when it is checked.
  if (likeliest.length === 1 || columns.length === 1) return arrange(grid, likeliest);
  const column = columns.at(-1)!;
  const row = likeliest.find((row) => grid[row]![column])!;
  throw new Problem(
    say(
      "A board is a square from 3 × 3 to 10 × 10. This one has {rows} rows and {columns} columns, and reaches {where}.",
      {
        rows: likeliest.length,
        columns: columns.length,
        where: name(spotAt(grid, row, column)),
      },
    ),
  );
}

/** The grid with any number of its captions left out, most first. */
function readingsOf(grid: Grid): Spot[][] {
  const { rows, above, below } = captionsOf(grid);
  const readings: Spot[][] = [];
  for (let top = above; top >= 0; top--) {
    for (let bottom = below; bottom >= 0; bottom--) {
      const kept = rows.slice(top, rows.length - bottom);
      if (kept.length > 0) readings.push(arrange(grid, kept));
    }
  }
  return readings;
}

/** In cells a label has a column of its own. In text it pushes its row along. One letter may be a slip. */
function withoutLabels(grid: Grid): Grid[] {
  const isLabel = (text: string): boolean => /^\p{L}./u.test(text) || /^\p{Lo}/u.test(text);
  const tileColumns = new Set(
    grid.flatMap((row) => row.map((text, column) => (text && isTileOrGap(text) ? column : -1))),
  );
  const width = Math.max(...grid.map((row) => (hasWords(row) ? 0 : row.length)));
  return [
    grid.map((row) => row.map((text, column) => (tileColumns.has(column) ? text : ""))),
    grid.map((row) => {
      const rest = row.filter((text) => !isLabel(text));
      return rest.length >= width ? rest : row;
    }),
  ];
}

/** The rows that are not empty, and how many at each end may be captions. */
function captionsOf(grid: Grid): { rows: number[]; above: number; below: number } {
  const rows = grid.flatMap((texts, row) => (texts.some(Boolean) ? [row] : []));
  const body = rows.map((row) => grid[row]!);
  return { rows, above: countCaptions(body), below: countCaptions([...body].reverse()) };
}

/** Leading rows that have words, or one lone number, such as the size, before a row of several. */
function countCaptions(rows: Grid): number {
  const filled = (row: readonly string[] = []): number => row.filter(Boolean).length;
  const first = rows.findIndex((row, at) => !hasWords(row) && (filled(row) > 1 || filled(rows[at + 1]) <= 1));
  return Math.min(first < 0 ? rows.length : first, MOST_CAPTION_ROWS);
}

/** The places of a square, or of a single row or column. None if the rows are neither. */
function arrange(grid: Grid, rows: readonly number[]): Spot[] {
  const columns = usedColumns(grid, rows);
  if (rows.length === 1) return trimList(grid[rows[0]!]!.map((_, column) => spotAt(grid, rows[0]!, column)));
  if (columns.length === 1) {
    const column = grid.map((_, row) => spotAt(grid, row, columns[0]!));
    const captionAbove = column
      .slice(0, rows[0])
      .map(({ text }) => text !== "")
      .lastIndexOf(true);
    const captionBelow = column.find(({ row, text }) => text && row > rows.at(-1)!);
    return trimList(column.slice(captionAbove + 1, captionBelow?.row));
  }
  return rows.length === columns.length
    ? rows.flatMap((row) => columns.map((column) => spotAt(grid, row, column)))
    : [];
}

/** In a list, an empty place is the gap if one place is wanting and only that one could be it. */
function trimList(spots: readonly Spot[]): Spot[] {
  const filled = spots.filter(({ text }) => text);
  if (!isBoardSize(Math.sqrt(filled.length + 1))) return filled;
  const inner = spots.slice(spots.indexOf(filled[0]!), spots.indexOf(filled.at(-1)!) + 1);
  return [inner, [...spots]].find(({ length }) => length === filled.length + 1) ?? filled;
}

function usedColumns(grid: Grid, rows: readonly number[]): number[] {
  const columns = rows.flatMap((row) => grid[row]!.flatMap((text, column) => (text ? [column] : [])));
  return [...new Set(columns)].sort((one, other) => one - other);
}

function spotAt(grid: Grid, row: number, column: number): Spot {
  return { row, column, text: grid[row]?.[column] ?? "" };
}
