import { type Message, Problem, say } from "../../../engine/message";
import { type Board, GAP, goal, isSolvable, isSolved, LARGEST_SIZE, SMALLEST_SIZE } from "../board";
import { TILE_SEPARATOR } from "../settings";

/** What someone wrote for one place of a board, trimmed, and how to point them to it. */
export interface Entry {
  readonly text: string;
  readonly where: Message;
}

/** Also 7.0, 7,00 and 07, which is how some programs export a 7. */
const WHOLE_NUMBER = /^\+?(\d+)(?:[.,]0+)?$/;

/** Wide digits, every kind of dash and the commas of other scripts become plain ones; invisible marks go. */
export function plain(text: string): string {
  return text
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .replace(/[\p{Pd}−ー]/gu, "-")
    .replace(/[、،]/g, ",");
}

/** Whether these are every tile of some board once, and one gap. */
export function isEveryTile(texts: readonly string[]): boolean {
  const tiles = new Set(texts.map((text) => tileIn(text, texts.length)));
  return isBoardSize(Math.sqrt(texts.length)) && tiles.size === texts.length && !tiles.has(undefined);
}

function tileIn(text: string, places: number): number | undefined {
  const number = isBlank(text) ? GAP : Number(WHOLE_NUMBER.exec(text)?.[1]);
  return number <= places ? number % places : undefined;
}

export function isTileOrGap(text: string): boolean {
  return isBlank(text) || WHOLE_NUMBER.test(text);
}

function isBlank(text: string): boolean {
  return /^(?:_*|[-.*xX])$/.test(text);
}

export function isBoardSize(size: number): boolean {
  return Number.isInteger(size) && size >= SMALLEST_SIZE && size <= LARGEST_SIZE;
}

export function rowAndColumn(row: number, column: number): Message {
  return say("row {row}, column {column}", { row: row + 1, column: column + 1 });
}

/** Entries for a board that is given as a plain list. */
export function listed(texts: readonly string[]): Entry[] {
  const size = Math.round(Math.sqrt(texts.length));
  return texts.map((text, place) => ({ text, where: rowAndColumn(Math.floor(place / size), place % size) }));
}

export function boardFromSetting(setting: string): Board {
  return checkBoard(listed(setting.split(TILE_SEPARATOR)));
}

/** The board that these entries give in reading order, if there is a game in it. */
export function checkBoard(entries: readonly Entry[]): Board {
  const size = Math.sqrt(entries.length);
  if (!isBoardSize(size)) {
    throw new Problem(
      say("A board has 9, 16, 25 and so on up to 100 places, counting the gap. This one has {count}.", {
        count: entries.length,
      }),
    );
  }
  const board = entries.map((entry) => readTile(entry, entries.length));
  const repeat = board.findIndex((tile, place) => board.indexOf(tile) < place);
  if (repeat >= 0) throw new Problem(explainRepeat(board, entries, repeat));
  if (isSolved(board)) throw new Problem(say("This board is already solved."));
  if (isSolvable(board)) return board;
  throw new Problem(
    say(
      "Swap any two tiles, and this board can be solved. As it is, it has the wrong parity, which no move changes.",
    ),
  );
}

function readTile({ text, where }: Entry, places: number): number {
  const tile = tileIn(text, places);
  if (tile !== undefined) return tile;
  throw new Problem(
    say("There is “{text}” in {where}, but the tiles of this board are the whole numbers from 1 to {last}.", {
      where,
      text: text.length > 20 ? `${text.slice(0, 20)}…` : text,
      last: places - 1,
    }),
  );
}

function explainRepeat(board: Board, entries: readonly Entry[], place: number): Message {
  const tile = board[place]!;
  const missing = goal(Math.sqrt(board.length)).find((wanted) => !board.includes(wanted))!;
  const values = { first: entries[board.indexOf(tile)]!.where, second: entries[place]!.where, tile, missing };
  if (tile === GAP)
    return say("There is a gap in {first} and another in {second}, and tile {missing} is missing.", values);
  if (missing === GAP)
    return say("Tile {tile} is in {first} and again in {second}, and there is no gap.", values);
  return say("Tile {tile} is in {first} and again in {second}, and tile {missing} is missing.", values);
}
