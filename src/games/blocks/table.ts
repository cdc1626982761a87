import { addressOf, type Area, area, cellAt } from "../../engine/grid";
import { type Message, Problem, say } from "../../engine/message";
import type { Fill, Value } from "../../engine/scene";
import type { Read, Readings } from "../../engine/sheet-plan";
import { CODES, faultIn } from "./codes";
import { BLACK, PIECE_COLOURS } from "./colours";
import { BOARD } from "./layout";

/** What the cells beside the well said when a game by the article's rules began. */
export interface Table {
  readonly colours: readonly string[];
  /** For a piece that clears 0, 1, 2, 3 and 4 rows. */
  readonly points: readonly number[];
  readonly codes: readonly string[];
}

export const STANDARD_TABLE: Table = {
  colours: PIECE_COLOURS,
  points: [0, 100, 300, 500, 800],
  codes: CODES,
};

export const MOST_POINTS = 1_000_000;

// The article's own addresses.
export const COLOUR_CELLS = area("Z1:Z7");
export const COUNT_CELLS = area("AC1:AC5");
export const POINT_CELLS = area("AD1:AD5");
export const CODE_CELLS = area("AG9:AG36");

export const TABLE_READS: Readonly<Record<string, Read>> = {
  colours: { sheet: BOARD, area: COLOUR_CELLS, what: ["fills"] },
  counts: { sheet: BOARD, area: COUNT_CELLS, what: ["values"] },
  points: { sheet: BOARD, area: POINT_CELLS, what: ["values"] },
  codes: { sheet: BOARD, area: CODE_CELLS, what: ["values"] },
};

/** Throws a `Problem` that names the first bad cell and what is wrong with it. */
export function readTable(readings: Readings, width: number): Table {
  const { colours, counts, points, codes } = readings;
  if (!colours || !counts || !points || !codes) throw new Error("The table was not read");
  return {
    colours: colours.fills.map(readColour),
    points: readPoints(counts.values, points.values),
    codes: codes.values.map((value, index) => readCode(value, index, width)),
  };
}

export function isEdited({ colours, points, codes }: Table): boolean {
  const differs = (mine: readonly Value[], standard: readonly Value[]): boolean =>
    mine.some((value, index) => value !== standard[index]);
  return (
    differs(colours, STANDARD_TABLE.colours) ||
    differs(points, STANDARD_TABLE.points) ||
    differs(codes, STANDARD_TABLE.codes)
  );
}

/** Unlike `readTable`, it also answers for a table that cannot be played. */
export function holdsStandardTable({ colours, counts, points, codes }: Readings): boolean {
  const found = [colours?.fills, counts?.values, points?.values, codes?.values];
  return (
    found.join() === [PIECE_COLOURS, [...STANDARD_TABLE.points.keys()], STANDARD_TABLE.points, CODES].join()
  );
}

function readColour(fill: Fill, index: number): string {
  if (fill !== null && fill !== BLACK) return fill;
  throw new Problem(
    say("{cell} needs a fill colour other than white or black. It is the colour of piece {piece}.", {
      cell: addressOf(cellAt(COLOUR_CELLS, index)),
      piece: index + 1,
    }),
  );
}

/** The five rows may stand in any order. Five different counts from 0 to 4 leave none out. */
function readPoints(counts: readonly Value[], amounts: readonly Value[]): number[] {
  const points: number[] = [];
  counts.forEach((value, index) => {
    const count = readNumber(value, COUNT_CELLS, index, counts.length - 1);
    if (count in points)
      throw badCell(value, COUNT_CELLS, index, say("That number of rows is listed twice."));
    points[count] = readNumber(amounts[index] ?? "", POINT_CELLS, index, MOST_POINTS);
  });
  return points;
}

function readNumber(value: Value, cells: Area, index: number, most: number): number {
  const digits = digitsOf(value);
  if (/^\d+$/.test(digits) && Number(digits) <= most) return Number(digits);
  throw badCell(value, cells, index, say("It must be a whole number from 0 to {most}.", { most }));
}

function readCode(value: Value, index: number, width: number): string {
  const code = digitsOf(value);
  const fault = faultIn(code, index, width);
  if (fault) throw badCell(value, CODE_CELLS, index, fault);
  return code;
}

/** A number and the same digits as text are alike, with any spaces, and in a Chinese keyboard's wide digits. */
function digitsOf(value: Value): string {
  return String(value)
    .normalize("NFKC")
    .replace(/[\s\p{Cf}]/gu, "");
}

function badCell(value: Value, cells: Area, index: number, cause: Message): Problem {
  const cell = addressOf(cellAt(cells, index));
  const whole = String(value).trim();
  const text = whole.length > 24 ? `${whole.slice(0, 24)}…` : whole;
  if (text === "") return new Problem(say("{cell} is empty. {cause}", { cell, cause }));
  if (/^#[A-Z]/.test(text)) {
    return new Problem(
      say("{cell} shows the error {text}. Correct its formula, or restore the table.", { cell, text }),
    );
  }
  return new Problem(say("{cell} holds “{text}”. {cause}", { cell, text, cause }));
}
