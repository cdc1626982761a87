import { readFile } from "node:fs/promises";
import { Random } from "../../src/engine/random";
import { type Board, deal, GAP, isSolvable, solves } from "../../src/games/puzzle/board";
import { isBoardSize } from "../../src/games/puzzle/own-board/check";
import { solve } from "../../src/games/puzzle/solver";
import { solveShortest } from "../../src/games/puzzle/solver/shortest";
import { rounded } from "./parts/figures";

const OWN_BOARDS = 25;

/**
 * Shortest solutions of 4 x 4 boards. The first row's time includes building the tables.
 *
 * A file has a line a board: an id, a tab and the tiles, with 0 for the gap and the gap first in the goal.
 */
export async function run({ boards }: { boards?: string }): Promise<object[]> {
  if (boards === undefined) {
    return Array.from({ length: OWN_BOARDS }, (_, index) => {
      const { tiles, nodes, ms } = timedSolve(deal(4, new Random(index + 1)), solveShortest);
      return { code: `puzzle#${index + 1}`, length: tiles.length, nodes, ms };
    });
  }
  return readBoards(await readFile(boards, "utf8")).map(({ id, board }) => {
    const { tiles, nodes, ms } = timedSolve(board, board.length === 16 ? solveShortest : solve);
    return { id, moves: tiles.map((tile) => board.length - tile), nodes, ms };
  });
}

export function timedSolve(board: Board, solver = solve) {
  const started = performance.now();
  const { tiles, nodes, proven } = solver(board);
  const ms = rounded(performance.now() - started, 1);
  if (!solves(board, tiles)) throw new Error(`The solution of ${board.join(" ")} is wrong`);
  return { tiles, nodes, proven, ms };
}

/** Every line is checked before any is solved. */
export function readBoards(text: string): { id: number | string; board: Board }[] {
  const lines = text.split(/\r\n?|\n/).map((line) => line.split("\t").map((field) => field.trim()));
  const header = lines.findIndex((fields) => fields.includes("tiles"));
  const [idColumn, tilesColumn] =
    header < 0 ? [0, 1] : ["id", "tiles"].map((name) => lines[header]!.indexOf(name));
  return lines.flatMap((fields, index) => {
    if (index <= header || fields.every((field) => field === "")) return [];
    const id = fields[idColumn!] ?? String(index - header);
    const tiles = (fields[tilesColumn!] ?? "").split(/\s+/).map(Number);
    const hasEveryTile =
      isBoardSize(Math.sqrt(tiles.length)) && tiles.every((_, tile) => tiles.includes(tile));
    if (!hasEveryTile)
      throw new Error(`Line ${index + 1} needs an id, a tab, and each number of a square board from 0 up`);
    // Half a turn, with the tiles numbered backwards, makes the file's goal ours.
    const board = tiles.map((tile) => (tile === GAP ? GAP : tiles.length - tile)).reverse();
    if (!isSolvable(board)) throw new Error(`The board on line ${index + 1} cannot be solved`);
    return [{ id: String(Number(id)) === id ? Number(id) : id, board }];
  });
}
