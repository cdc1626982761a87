import { type Board, GAP, isSolved, neighbours, sizeOf } from "../board";
import { type Solution, tilesOf, type Trail } from "./solution";
import { costOf, mirrored, patternsOf, tablesFor } from "./tables";

/** Positions kept at each depth. */
const WIDTH = 1000;
/** No 4 × 4 board needs more than 80 moves, so a beam that gets this far has lost its way. */
const DEEPEST = 120;

interface Position {
  readonly board: Board;
  readonly trail?: Trail;
}

/**
 * A breadth-first search that keeps only the positions that the pattern tables rate best. Its work does not
 * grow with a board's difficulty, and its solution is the shortest or nearly so, but it proves nothing.
 */
export function solveByBeam(start: Board): Solution | undefined {
  const size = sizeOf(start);
  const tables = tablesFor(size);
  const exits = start.map((_, place) => neighbours(size, place));
  let beam: Position[] = [{ board: start }];
  let nodes = 0;

  for (let depth = 0; depth < DEEPEST && beam[0]; depth++) {
    if (isSolved(beam[0].board)) return { tiles: tilesOf(beam[0].trail), proven: false, nodes };
    const byCost: Position[][] = [];
    const seen = new Set<number>();
    for (const { board: before, trail } of beam) {
      const gap = before.indexOf(GAP);
      for (const from of exits[gap]!) {
        const tile = before[from]!;
        if (tile === trail?.tile) continue;
        nodes++;
        const board = before.slice();
        board[gap] = tile;
        board[from] = GAP;
        const patterns = patternsOf(tables, board);
        // Two boards with one hash cost only a candidate.
        const hash = patterns.reduce((sum, pattern) => Math.imul(sum ^ pattern, 0x9e3779b1), 0) >> 2;
        if (seen.has(hash)) continue;
        seen.add(hash);
        const cost = costOf(tables, patterns) + costOf(tables, patternsOf(tables, mirrored(tables, board)));
        (byCost[cost] ??= []).push({ board, trail: { tile, before: trail } });
      }
    }
    beam = byCost.flat().slice(0, WIDTH);
  }
  return undefined;
}
