export interface Solution {
  /** The tile to slide at each move. */
  readonly tiles: readonly number[];
  /** Every shorter solution has been ruled out. */
  readonly proven: boolean;
  /** How many positions the search looked at. */
  readonly nodes: number;
}

/** The moves that led somewhere, last first. Positions share the part that they have in common. */
export interface Trail {
  readonly tile: number;
  readonly before?: Trail;
}

export function tilesOf(last: Trail | undefined): number[] {
  const tiles: number[] = [];
  for (let trail = last; trail; trail = trail.before) tiles.push(trail.tile);
  return tiles.reverse();
}
