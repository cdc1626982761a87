import { type Board, GAP, neighbours } from "../board";
import { patternTable, PLACE_BITS } from "./pattern-table";

/**
 * The groups of tiles that get a table each. Their shapes matter more than their sizes: on Korf's 100
 * boards these three of five look at fewer positions than the usual 6-6-3, with a tenth of the memory.
 *
 *     b a a a
 *     b b a a
 *     b b c c
 *     c c c .
 */
const GROUPS: Readonly<Record<number, readonly (readonly number[])[]>> = {
  3: [
    [1, 2, 3, 4],
    [5, 6, 7, 8],
  ],
  4: [
    [2, 3, 4, 7, 8],
    [1, 5, 6, 9, 10],
    [11, 12, 13, 14, 15],
  ],
};

export const NOWHERE = -1;

/** Four neighbours at most, then NOWHERE. */
export const EXITS_PER_PLACE = 5;

/** All that the search looks up, in flat typed arrays, because it does so millions of times a second. */
export interface Tables {
  /** The groups' pattern tables, end to end. */
  readonly costs: Uint8Array;
  /** Where each group's table starts. */
  readonly starts: readonly number[];
  /** By tile: its group, and the position of its place among the bits of that group's pattern. */
  readonly groupOf: Int32Array;
  readonly shiftOf: Int32Array;
  /** By place: its image in the diagonal that runs through the gap's home. */
  readonly mirror: Int32Array;
  readonly exits: Int32Array;
}

const tablesBySize = new Map<number, Tables>();

export function tablesFor(size: number): Tables {
  if (!tablesBySize.has(size)) tablesBySize.set(size, buildTables(size));
  return tablesBySize.get(size)!;
}

/** By group: where its pattern on this board stands in `costs`. */
export function patternsOf({ starts, groupOf, shiftOf }: Tables, board: Board): number[] {
  const patterns = starts.slice();
  for (let place = 0; place < board.length; place++) {
    const tile = board[place]!;
    if (tile !== GAP) patterns[groupOf[tile]!]! += place << shiftOf[tile]!;
  }
  return patterns;
}

/** No solution has fewer moves than this. */
export function costOf({ costs }: Tables, patterns: readonly number[]): number {
  return patterns.reduce((sum, pattern) => sum + costs[pattern]!, 0);
}

/** A board and its mirror image need the same number of moves, so the tables can be asked about both. */
export function mirrored({ mirror }: Tables, board: Board): Board {
  return board.map((_, place) => {
    const tile = board[mirror[place]!]!;
    return tile && mirror[tile - 1]! + 1;
  });
}

function buildTables(size: number): Tables {
  const groups = GROUPS[size]!;
  const places = size * size;
  const tableLength = 2 ** (PLACE_BITS * groups[0]!.length);
  const tables = {
    costs: new Uint8Array(tableLength * groups.length),
    starts: groups.map((_, group) => group * tableLength),
    groupOf: new Int32Array(places),
    shiftOf: new Int32Array(places),
    mirror: new Int32Array(places).map((_, place) => (place % size) * size + Math.floor(place / size)),
    exits: new Int32Array(places * EXITS_PER_PLACE).fill(NOWHERE),
  };
  for (let place = 0; place < places; place++)
    tables.exits.set(neighbours(size, place), place * EXITS_PER_PLACE);
  groups.forEach((tiles, group) => {
    tables.costs.set(patternTable(size, tiles), tables.starts[group]);
    tiles.forEach((tile, slot) => {
      tables.groupOf[tile] = group;
      tables.shiftOf[tile] = PLACE_BITS * slot;
    });
  });
  return tables;
}
