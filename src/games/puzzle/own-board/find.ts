import { type Message, Problem, say } from "../../../engine/message";
import { isBoardSize, isTileOrGap } from "./check";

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
 * The places of the board within a grid, in reading order. A row with words in it may be a title, or a row
 * of the board with a slip in it, so both readings are tried. A wrong one cannot pass unnoticed, because it
 * will not hold every tile once.
 */
export function findBoard(grid: Grid, name: (spot: Spot) => Message): Spot[] {
  const rows = grid.flatMap((texts, row) => (texts.some(Boolean) ? [row] : []));
  const body = rows.map((row) => grid[row]!);
  if (!body.flat().some((text) => /\d/.test(text)))
    throw new Problem(say("There are no numbers here to make a board of."));

  const above = countCaptions(body);
  const below = countCaptions([...body].reverse());
  const readings: Spot[][] = [];
  for (let top = above; top >= 0; top--) {
    for (let bottom = below; bottom >= 0; bottom--) {
      const kept = rows.slice(top, rows.length - bottom);
      if (kept.length > 0) readings.push(arrange(grid, kept));
    }
  }
  const board = readings.find((spots) => spots.length > 0 && isBoardSize(Math.sqrt(spots.length)));
  if (board) return board;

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
    return trimList(column.slice(rows[0], rows.at(-1)! + 1));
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
