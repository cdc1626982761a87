import { neighbours } from "../board";

/** One step of solving a large board: bring these tiles home without touching those that already are. */
export interface Stage {
  readonly tiles: readonly number[];
  /** By place: where the gap may go from there. */
  readonly exits: readonly (readonly number[])[];
}

/** The stages leave a square of this size in the last corner. */
export const CORNER_SIZE = 3;

/**
 * The top row, then the left column, and so on inwards. A line's last two tiles go in together, since with
 * the last but one in place the last would be shut out.
 */
export function stages(size: number): Stage[] {
  const groups: number[][] = [];
  for (let ring = 0; ring < size - CORNER_SIZE; ring++) {
    const corner = ring * size + ring + 1;
    const row = Array.from({ length: size - ring }, (_, along) => corner + along);
    const column = row.map((_, along) => corner + along * size).slice(1);
    for (const line of [row, column]) groups.push(...line.slice(0, -2).map((tile) => [tile]), line.slice(-2));
  }
  const around = Array.from({ length: size * size }, (_, place) => neighbours(size, place));
  return groups.map((tiles, index) => {
    const settled = new Set(groups.slice(0, index).flat());
    return { tiles, exits: around.map((places) => places.filter((place) => !settled.has(place + 1))) };
  });
}

/**
 * The exact number of moves that a stage takes from any position, found breadth first back from its end.
 * Only the gap and the stage's one or two tiles matter. A lone tile is given as both.
 */
export function stageLengths({
  tiles,
  exits,
}: Stage): (gap: number, first: number, second: number) => number {
  const places = exits.length;
  const isPair = tiles.length === 2;
  const key = (gap: number, first: number, second: number): number =>
    ((isPair ? second : 0) * places + first) * places + gap;
  // One more than the length, so that 0 can mean "not reached yet".
  const table = new Uint8Array(places ** (tiles.length + 1));
  const queue = new Int32Array(table.length);
  let queued = 0;
  const reach = (position: number, length: number): void => {
    if (table[position] !== 0) return;
    table[position] = length + 1;
    queue[queued++] = position;
  };

  const homes = tiles.map((tile) => tile - 1);
  for (const gap of new Set(exits.flat())) {
    if (!homes.includes(gap)) reach(key(gap, homes[0]!, homes.at(-1)!), 0);
  }
  for (let head = 0; head < queued; head++) {
    const position = queue[head]!;
    const gap = position % places;
    const first = Math.floor(position / places) % places;
    const second = Math.floor(position / (places * places));
    for (const from of exits[gap]!) {
      reach(key(from, from === first ? gap : first, from === second ? gap : second), table[position]!);
    }
  }
  return (gap, first, second) => table[key(gap, first, second)]! - 1;
}
