import { neighbours } from "../board";

/** A pattern says where a few chosen tiles are, in this many bits a tile. The board has 16 places at most. */
export const PLACE_BITS = 4;

const PLACE_MASK = 2 ** PLACE_BITS - 1;

/**
 * For every pattern of these tiles, the fewest moves *of these tiles* that bring them home. Other tiles
 * move for nothing, so the tables of separate groups can be added up and still never overestimate (Korf
 * and Felner, 2002).
 *
 * It is a breadth-first search back from the goal. A set of places is one number, with a bit a place. The
 * gap roams free among the other tiles, so a whole region of gaps is handled at once.
 */
export function patternTable(size: number, tiles: readonly number[]): Uint8Array {
  const beside = besideTable(size);
  const count = tiles.length;
  const table = new Uint8Array(2 ** (PLACE_BITS * count));
  // By pattern: the gaps that have been dealt with, that lie at this depth, and that lie at the next.
  const seen = new Uint16Array(table.length);
  let frontier = new Uint16Array(table.length);
  let next = new Uint16Array(table.length);

  const expand = (pattern: number, gaps: number, next: Uint16Array): void => {
    let taken = 0;
    for (let slot = 0; slot < count; slot++) taken |= 1 << ((pattern >> (PLACE_BITS * slot)) & PLACE_MASK);
    let region = 0;
    for (let grown = gaps; grown !== region; grown |= beside[region]! & ~taken) region = grown;
    seen[pattern]! |= region;

    for (let shift = 0; shift < PLACE_BITS * count; shift += PLACE_BITS) {
      const from = (pattern >> shift) & PLACE_MASK;
      for (let targets = beside[1 << from]! & region; targets !== 0;) {
        const to = 31 - Math.clz32(targets);
        targets ^= 1 << to;
        next[pattern + ((to - from) << shift)]! |= 1 << from;
      }
    }
  };

  const expandAll = (depth: number, frontier: Uint16Array, next: Uint16Array): boolean => {
    let foundAny = false;
    for (let pattern = 0; pattern < frontier.length; pattern++) {
      if (frontier[pattern] === 0) continue;
      const gaps = frontier[pattern]! & ~seen[pattern]!;
      if (gaps === 0) continue;
      if (seen[pattern] === 0) table[pattern] = depth;
      expand(pattern, gaps, next);
      foundAny = true;
    }
    return foundAny;
  };

  const home = tiles.reduce((pattern, tile, slot) => pattern | ((tile - 1) << (PLACE_BITS * slot)), 0);
  frontier[home] = 1 << (size * size - 1);
  for (let depth = 0; expandAll(depth, frontier, next); depth++) [frontier, next] = [next, frontier.fill(0)];
  return table;
}

/** For every set of places, the places next to any of them. */
function besideTable(size: number): Uint16Array {
  const table = new Uint16Array(2 ** (size * size));
  for (let place = 0; place < size * size; place++) {
    const around = neighbours(size, place).reduce((set, other) => set | (1 << other), 0);
    for (let lower = 0; lower < 1 << place; lower++) table[(1 << place) | lower] = table[lower]! | around;
  }
  return table;
}
