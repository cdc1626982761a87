import { type Area, area, cellAt } from "../engine/grid";
import type { Value } from "../engine/scene";
import type { Direction } from "./answer";

/** These lie on the Pilot sheet itself. People's formulas use the names, so they never change. */
// prettier-ignore
export const BASIC_SENSES = [
  "HeadRow", "HeadColumn", "FoodRow", "FoodColumn", "Heading", "Length",
  "FreeUp", "FreeDown", "FreeLeft", "FreeRight",
] as const;

/** These lie on a sheet of their own, since any other cell of the Pilot sheet may hold somebody's workings. */
// prettier-ignore
export const FURTHER_SENSES = [
  "TailRow", "TailColumn", "RoomUp", "RoomDown", "RoomLeft", "RoomRight", "Memory",
  "Health", "RivalRow", "RivalColumn", "RivalLength",
] as const;

export const SENSE_CELLS = area("B5:B14");
export const ANSWER_CELL = area("E5");
export const FURTHER_CELLS = area("B5:B15");
export const AROUND_CELLS = area("E5:K11");

export const SENSES = [...BASIC_SENSES, ...FURTHER_SENSES];
export type Sense = (typeof SENSES)[number];

/** `Around` is a square of this side, with the head in its middle. */
export const AROUND_SIDE = 7;

/** What `Around` shows. The head can enter anything below 1. */
export const SIGHTS = { food: -1, empty: 0, obstacle: 1, snake: 2 } as const;

/** A board as one snake finds it. A square is a cell of the field, counted from 0 in reading order. */
export interface Position {
  /** Where the board lies on its sheet, which gives the row and column numbers. */
  readonly field: Area;
  readonly wrap: boolean;
  /** One of `SIGHTS`. Food need not be reported here. */
  at(square: number): number;
  readonly food: readonly number[];
  readonly head: number;
  readonly tail: number;
  readonly heading: Direction;
  readonly length: number;
  /** 0 at the start, and then as `memoryAfter` says. */
  readonly memory: Value;
  /** A snake that is alone has full health, and senses 0 for its rival. */
  readonly health?: number;
  readonly rival?: { readonly head: number; readonly length: number };
}

type Offset = readonly [down: number, across: number];

const WAYS = { Up: [-1, 0], Down: [1, 0], Left: [0, -1], Right: [0, 1] } as const;

/** The values of these senses, in their order. Only what is asked for is worked out. */
export function sensed(position: Position, senses: readonly Sense[]): Value[] {
  const { field, rival } = position;
  const head = cellAt(field, position.head);
  const away = (square: number): number => {
    const { row, column } = cellAt(field, square);
    return Math.abs(row - head.row) + Math.abs(column - head.column);
  };
  const [first = position.head] = position.food;
  const nearest = position.food.reduce((best, square) => (away(square) < away(best) ? square : best), first);
  const places = { Head: position.head, Food: nearest, Tail: position.tail, Rival: rival?.head };
  const plain: Partial<Record<Sense, Value>> = {
    Heading: position.heading,
    Length: position.length,
    Memory: position.memory,
    Health: position.health ?? 100,
    RivalLength: rival?.length ?? 0,
  };
  const regions: Region[] = [];
  return senses.map((sense) => {
    if (plain[sense] !== undefined) return plain[sense];
    // Every other name has two parts, as in Free-Up and Tail-Row.
    const [, what, which] = /^(.[a-z]+)(.+)/.exec(sense) as unknown as [string, string, string];
    const way = WAYS[which as keyof typeof WAYS];
    if (what === "Free") return freeCells(position, way);
    if (what === "Room") return room(position, way, regions);
    const square = places[what as keyof typeof places];
    return square === undefined ? 0 : cellAt(field, square)[which === "Row" ? "row" : "column"];
  });
}

/** The cells of `Around`, in reading order. Beyond a solid frame all is obstacle. */
export function around(position: Position): number[] {
  const reach = AROUND_SIDE >> 1;
  return Array.from({ length: AROUND_SIDE * AROUND_SIDE }, (_, index) => {
    const offset = [Math.floor(index / AROUND_SIDE) - reach, (index % AROUND_SIDE) - reach] as const;
    const square = moved(position, position.head, offset);
    if (square < 0) return SIGHTS.obstacle;
    return position.food.includes(square) ? SIGHTS.food : position.at(square);
  });
}

/** -1 beyond a solid frame. */
function moved({ field: { rows, columns }, wrap }: Position, square: number, offset: Offset): number {
  const row = Math.floor(square / columns) + offset[0];
  const column = (square % columns) + offset[1];
  if (row >= 0 && row < rows && column >= 0 && column < columns) return row * columns + column;
  return wrap ? ((row + rows) % rows) * columns + ((column + columns) % columns) : -1;
}

function isFree(position: Position, square: number): boolean {
  return square >= 0 && position.at(square) < SIGHTS.obstacle;
}

/** With wrap-around the count still ends, at the latest when it comes back to the head. */
function freeCells(position: Position, way: Offset): number {
  let count = 0;
  for (let square = position.head; isFree(position, (square = moved(position, square, way)));) count++;
  return count;
}

interface Region {
  readonly holds: Uint8Array;
  readonly size: number;
}

/** A flood fill from the cell beside the head. The four ways mostly lead into one region, which is filled once. */
function room(position: Position, way: Offset, regions: Region[]): number {
  const start = moved(position, position.head, way);
  if (!isFree(position, start)) return 0;
  const known = regions.find(({ holds }) => holds[start]);
  if (known) return known.size;

  const ways = Object.values(WAYS);
  const holds = new Uint8Array(position.field.rows * position.field.columns).fill(1, start, start + 1);
  const found = [start];
  for (const square of found) {
    for (const offset of ways) {
      const next = moved(position, square, offset);
      if (next < 0 || holds[next] || !isFree(position, next)) continue;
      holds[next] = 1;
      found.push(next);
    }
  }
  regions.push({ holds, size: found.length });
  return found.length;
}
