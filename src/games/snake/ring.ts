import { cellAt, contains, indexOf } from "../../engine/grid";
import type { Value } from "../../engine/scene";
import { FIELD, SQUARES, type Square } from "./field";

/** The snake can grow no longer than the field, so one slot for each square is always enough. */
export const SLOTS = SQUARES;

/**
 * The snake's body as a ring buffer. A move writes the new head into the next slot and steps the tail
 * index on. The segments between them stay where they are, so a long snake moves as cheaply as a short one.
 */
export interface Ring {
  /** Columns A and B of the hidden sheet: each slot's column number, then its row number. */
  readonly values: readonly Value[];
  /** Slot 0 is row 1 of the sheet, and slot 0 comes again after the last one. */
  readonly head: number;
  readonly tail: number;
}

/** A ring that holds these squares, tail first, from slot 0. */
export function ringOf(body: readonly Square[]): Ring {
  const empty: Ring = { values: new Array<Value>(2 * SLOTS).fill(""), head: -1, tail: 0 };
  return body.reduce(pushHead, empty);
}

export function pushHead(ring: Ring, square: Square): Ring {
  const head = (ring.head + 1) % SLOTS;
  const { column, row } = cellAt(FIELD, square);
  const values = ring.values.slice();
  values[2 * head] = column;
  values[2 * head + 1] = row;
  return { ...ring, values, head };
}

/** Nothing is erased: the old slot is out of use until the head comes round and writes over it. */
export function dropTail(ring: Ring): Ring {
  return { ...ring, tail: (ring.tail + 1) % SLOTS };
}

export function lengthOf(ring: Ring): number {
  return ((ring.head - ring.tail + SLOTS) % SLOTS) + 1;
}

/** The slots in use, tail first. */
export function slotsOf(ring: Ring): number[] {
  return Array.from({ length: lengthOf(ring) }, (_, offset) => (ring.tail + offset) % SLOTS);
}

/** Whether a slot names a cell of the field. One that was read from the sheet may hold anything. */
export function holdsSquare(ring: Ring, slot: number): boolean {
  const [column, row] = ring.values.slice(2 * slot, 2 * slot + 2);
  return (
    [column, row].every(Number.isInteger) && contains(FIELD, { column: Number(column), row: Number(row) })
  );
}

export function squareIn(ring: Ring, slot: number): Square {
  return indexOf(FIELD, { column: Number(ring.values[2 * slot]), row: Number(ring.values[2 * slot + 1]) });
}

/** The snake's squares, tail first. */
export function bodyOf(ring: Ring): Square[] {
  return slotsOf(ring).map((slot) => squareIn(ring, slot));
}
