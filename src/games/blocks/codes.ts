import { type Message, say } from "../../engine/message";
import { boundsOf, KINDS, type Shape, type Shapes, TURNS } from "./pieces";

/**
 * The article's way to describe a piece in eight digits: its number, its turn, and three cells as a row
 * and a column offset each. The fourth cell is the origin. 8 stands for -1.
 */
// prettier-ignore
export const CODES: readonly string[] = [
  "11080110", "12801008", "13080180", "14801001",
  "21080118", "22801088", "23080181", "24801011",
  "31080111", "32801018", "33080188", "34801081",
  "41011810", "42800111", "43011810", "44800111",
  "51081011", "52810110", "53081011", "54810110",
  "61011011", "62011011", "63011011", "64011011",
  "71102080", "72010208", "73102080", "74010208",
];

function decode(code: string): Shape {
  const offset = (place: number): number => (code[place] === "8" ? -1 : Number(code[place]));
  return [
    { row: 0, column: 0 },
    ...[2, 4, 6].map((place) => ({ row: offset(place), column: offset(place + 1) })),
  ];
}

export function shapesOf(codes: readonly string[]): Shapes {
  return KINDS.map((kind) => codes.slice(kind * TURNS, (kind + 1) * TURNS).map(decode));
}

/** Why `code` cannot be the one at `index` of the 28, in a well of this width. Undefined if it can. */
export function faultIn(code: string, index: number, width: number): Message | undefined {
  if (/[-−]1/.test(code)) return say("Write 8 for an offset of −1.");
  if (!/^\d+$/.test(code)) return say("A code is eight digits and nothing else.");
  if (code.length !== 8) return say("A code has eight digits, and this has {count}.", { count: code.length });

  const piece = Math.floor(index / TURNS) + 1;
  const turn = (index % TURNS) + 1;
  if (!code.startsWith(`${piece}${turn}`)) {
    return say("This row is for piece {piece}, turn {turn}, so its code must begin with {piece}{turn}.", {
      piece,
      turn,
    });
  }
  if (code.includes("9")) return say("An offset is 0 to 7, or 8 for −1. It cannot be 9.");

  const shape = decode(code);
  if (new Set(shape.map(({ row, column }) => `${row},${column}`)).size < shape.length) {
    return say("It fills one cell twice. The three offsets must differ, and 00 is filled already.");
  }
  const { columns } = boundsOf(shape);
  if (columns > width)
    return say("It is {columns} cells wide, and the well only {width}.", { columns, width });
  return undefined;
}
