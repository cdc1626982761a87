import type { Random } from "../../engine/random";

/** The tiles in reading order, with 0 for the gap. The goal counts up from 1 and has the gap last. */
export type Board = readonly number[];

export const GAP = 0;
export const SMALLEST_SIZE = 3;
export const LARGEST_SIZE = 10;

/** The way that a tile slides. The gap goes the other way. */
export type Direction = "left" | "right" | "up" | "down";

export const OPPOSITE = { left: "right", right: "left", up: "down", down: "up" } as const;

export function sizeOf(board: Board): number {
  return Math.sqrt(board.length);
}

export function goal(size: number): Board {
  return Array.from({ length: size * size }, (_, place) => (place + 1) % (size * size));
}

export function tilesInPlace(board: Board): number {
  return board.filter((tile, place) => tile === place + 1).length;
}

export function isSolved(board: Board): boolean {
  return tilesInPlace(board) === board.length - 1;
}

/** The number of moves between two places on an empty board. */
export function distance(size: number, from: number, to: number): number {
  return Math.abs(Math.floor(from / size) - Math.floor(to / size)) + Math.abs((from % size) - (to % size));
}

/** The places above, beside and below a place. */
export function neighbours(size: number, place: number): number[] {
  return [place - size, place - 1, place + 1, place + size].filter(
    (other) => other >= 0 && other < size * size && distance(size, place, other) === 1,
  );
}

/**
 * A move swaps the gap with a tile, so it changes two things by one: the swaps that would sort the board,
 * and the gap's distance from its corner. Their sum thus stays odd or stays even, and the goal's is 0.
 * Johnson and Story showed in 1879 that every board with an even sum can indeed be solved.
 */
export function isSolvable(board: Board): boolean {
  const order = board.map((tile) => tile || board.length);
  const swaps = order.flatMap((tile, place) => order.slice(place).filter((later) => later < tile)).length;
  return (swaps + distance(sizeOf(board), board.indexOf(GAP), board.length - 1)) % 2 === 0;
}

/** Half of all orders can be solved. Drawing again until one comes up leaves each of them equally likely. */
export function deal(size: number, random: Random): Board {
  for (;;) {
    const board = random.shuffled(goal(size));
    if (isSolvable(board) && !isSolved(board)) return board;
  }
}

/** The board after one tile has slid, or undefined if the gap has no tile on that side. */
export function slide(board: Board, direction: Direction): Board | undefined {
  const size = sizeOf(board);
  const gap = board.indexOf(GAP);
  const from = gap + { left: 1, right: -1, up: size, down: -size }[direction];
  if (!neighbours(size, gap).includes(from)) return undefined;
  return board.map((tile, place) => (place === gap ? board[from]! : place === from ? GAP : tile));
}

/** The slides that bring the gap straight to a place: none unless it shares the gap's row or column. */
export function runTo(board: Board, place: number): Direction[] {
  const size = sizeOf(board);
  const gap = board.indexOf(GAP);
  const run = new Array<Direction>(distance(size, gap, place));
  if (Math.floor(place / size) === Math.floor(gap / size)) return run.fill(place > gap ? "left" : "right");
  return place % size === gap % size ? run.fill(place > gap ? "up" : "down") : [];
}

/** The way that a tile can slide, if it lies next to the gap. */
export function directionOf(board: Board, tile: number): Direction | undefined {
  const run = board.includes(tile) ? runTo(board, board.indexOf(tile)) : [];
  return run.length === 1 ? run[0] : undefined;
}

/** Whether sliding these tiles, one after another, is possible and ends at the goal. */
export function solves(board: Board, tiles: readonly number[]): boolean {
  let current = board;
  for (const tile of tiles) {
    const direction = directionOf(current, tile);
    if (!direction) return false;
    current = slide(current, direction)!;
  }
  return isSolved(current);
}
