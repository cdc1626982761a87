import { type Board, GAP, neighbours, sizeOf } from "../board";
import { patternTable, PLACE_BITS } from "./pattern-table";
import type { Report, Solution } from "./solution";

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

const NOWHERE = -1;

/** Four neighbours at most, then NOWHERE. */
const EXITS_PER_PLACE = 5;

/** All that the search looks up, in flat typed arrays, because it does so millions of times a second. */
interface Tables {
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

/**
 * IDA*: a depth-first search that turns back as soon as the tables show that the moves left are too few,
 * run with ever more moves allowed. The first solution found is thus a shortest one.
 *
 * A board and its mirror image need the same number of moves, so the tables are asked about both.
 */
export function solveShortest(start: Board, report: Report): Solution {
  const size = sizeOf(start);
  if (!tablesBySize.has(size)) tablesBySize.set(size, buildTables(size, report));
  const search = new Search(tablesBySize.get(size)!, start);
  // All solutions of a board are odd or all are even, and the tables' estimate is of the same kind.
  for (let moves = search.fewestMoves; ; moves += 2) {
    report({ doing: "searching", moves });
    const tiles = search.within(moves);
    if (tiles) return { tiles, nodes: search.nodes };
  }
}

class Search {
  nodes = 0;
  readonly fewestMoves: number;
  /** The search knows where the gap is, and never spends time on clearing that place. */
  private readonly board: Int32Array;
  private readonly firstGap: number;
  /** By group: its present position in `costs`, for the board and for the mirror image. */
  private readonly patterns: Int32Array;
  private readonly mirrorPatterns: Int32Array;
  private readonly lastFirst: number[] = [];

  constructor(
    private readonly tables: Tables,
    start: Board,
  ) {
    const { mirror } = tables;
    const image = start
      .map((_, place) => start[mirror[place]!]!)
      .map((tile) => tile && mirror[tile - 1]! + 1);
    this.board = Int32Array.from(start);
    this.firstGap = start.indexOf(GAP);
    this.patterns = this.patternsOf(start);
    this.mirrorPatterns = this.patternsOf(image);
    this.fewestMoves = Math.max(this.cost(this.patterns), this.cost(this.mirrorPatterns));
  }

  within(moves: number): number[] | undefined {
    const found = this.descend(
      this.firstGap,
      NOWHERE,
      moves,
      this.cost(this.patterns),
      this.cost(this.mirrorPatterns),
    );
    return found ? this.lastFirst.reverse() : undefined;
  }

  /** A move changes one group's pattern, so the two estimates are corrected rather than added up afresh. */
  private descend(
    gap: number,
    lastGap: number,
    movesLeft: number,
    cost: number,
    mirrorCost: number,
  ): boolean {
    if (cost === 0) return true;
    const { board, patterns, mirrorPatterns } = this;
    const { costs, groupOf, shiftOf, mirror, exits } = this.tables;

    for (let exit = gap * EXITS_PER_PLACE; exits[exit] !== NOWHERE; exit++) {
      const from = exits[exit]!;
      if (from === lastGap) continue;
      this.nodes++;

      const tile = board[from]!;
      const group = groupOf[tile]!;
      const before = patterns[group]!;
      const after = before + ((gap - from) << shiftOf[tile]!);
      const nextCost = cost - costs[before]! + costs[after]!;
      if (nextCost >= movesLeft) continue;

      const twin = mirror[tile - 1]! + 1;
      const twinGroup = groupOf[twin]!;
      const twinBefore = mirrorPatterns[twinGroup]!;
      const twinAfter = twinBefore + ((mirror[gap]! - mirror[from]!) << shiftOf[twin]!);
      const nextMirrorCost = mirrorCost - costs[twinBefore]! + costs[twinAfter]!;
      if (nextMirrorCost >= movesLeft) continue;

      board[gap] = tile;
      patterns[group] = after;
      mirrorPatterns[twinGroup] = twinAfter;
      if (this.descend(from, gap, movesLeft - 1, nextCost, nextMirrorCost)) {
        this.lastFirst.push(tile);
        return true;
      }
      board[from] = tile;
      patterns[group] = before;
      mirrorPatterns[twinGroup] = twinBefore;
    }
    return false;
  }

  private patternsOf(board: Board): Int32Array {
    const { starts, groupOf, shiftOf } = this.tables;
    const patterns = Int32Array.from(starts);
    board.forEach((tile, place) => {
      if (tile !== GAP) patterns[groupOf[tile]!]! += place << shiftOf[tile]!;
    });
    return patterns;
  }

  private cost(patterns: Int32Array): number {
    return patterns.reduce((sum, pattern) => sum + this.tables.costs[pattern]!, 0);
  }
}

function buildTables(size: number, report: Report): Tables {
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
    report({ doing: "tables", fraction: group / groups.length });
    tables.costs.set(patternTable(size, tiles), tables.starts[group]);
    tiles.forEach((tile, slot) => {
      tables.groupOf[tile] = group;
      tables.shiftOf[tile] = PLACE_BITS * slot;
    });
  });
  return tables;
}
