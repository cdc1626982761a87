import { type Board, GAP, sizeOf } from "../board";
import type { Solution } from "./solution";
import { costOf, EXITS_PER_PLACE, mirrored, NOWHERE, patternsOf, type Tables, tablesFor } from "./tables";

/** With no limit on the work: the hardest 4 × 4 boards take minutes. */
export function solveShortest(start: Board): Solution {
  return shorten(start, undefined, Infinity);
}

/**
 * IDA*: a depth-first search that turns back as soon as the tables show that the moves left are too few,
 * run with ever more moves allowed. The first solution found is thus a shortest one, and so is the `known`
 * one once every shorter length has failed. If the nodes run out first, the known one stays unproven.
 */
export function shorten(start: Board, known: Solution | undefined, mostNodes: number): Solution {
  const search = new Search(tablesFor(sizeOf(start)), start, mostNodes);
  // All solutions of a board are odd or all are even, and the tables' estimate is of the same kind.
  for (let moves = search.fewestMoves; ; moves += 2) {
    const tiles = moves === known?.tiles.length ? known.tiles : search.within(moves);
    const nodes = search.nodes + (known?.nodes ?? 0);
    if (tiles) return { tiles, proven: true, nodes };
    if (known && search.nodes > mostNodes) return { ...known, nodes };
  }
}

class Search {
  nodes = 0;
  readonly fewestMoves: number;
  /** The search knows where the gap is, and never spends time on clearing that place. */
  private readonly board: Int32Array;
  private readonly firstGap: number;
  /** By group: its present position in `costs`, for the board and for the mirror image. */
  private readonly patterns: number[];
  private readonly mirrorPatterns: number[];
  private readonly lastFirst: number[] = [];

  constructor(
    private readonly tables: Tables,
    start: Board,
    private readonly mostNodes: number,
  ) {
    this.board = Int32Array.from(start);
    this.firstGap = start.indexOf(GAP);
    this.patterns = patternsOf(tables, start);
    this.mirrorPatterns = patternsOf(tables, mirrored(tables, start));
    this.fewestMoves = Math.max(costOf(tables, this.patterns), costOf(tables, this.mirrorPatterns));
  }

  within(moves: number): number[] | undefined {
    const found = this.descend(
      this.firstGap,
      NOWHERE,
      moves,
      costOf(this.tables, this.patterns),
      costOf(this.tables, this.mirrorPatterns),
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
    if (this.nodes > this.mostNodes) return false;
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
}
