import { Random } from "../../../src/engine/random";
import { deal, goal, neighbours, solves } from "../../../src/games/puzzle/board";
import { solve } from "../../../src/games/puzzle/solver";
import { solveShortest } from "../../../src/games/puzzle/solver/shortest";

/** The boards at each distance from the goal, by plain breadth-first search. */
function layers(size, deepest = Infinity) {
  const found = [[goal(size)]];
  const seen = new Set([String(goal(size))]);
  while (found.length <= deepest) {
    const next = found.at(-1).flatMap((board) => {
      const gap = board.indexOf(0);
      const moved = neighbours(size, gap).map((from) => board.with(gap, board[from]).with(from, 0));
      return moved.filter((other) => !seen.has(String(other)) && seen.add(String(other)));
    });
    if (next.length === 0) break;
    found.push(next);
  }
  return found;
}

const sample = (boards, most) => boards.filter((_, index) => index % Math.ceil(boards.length / most) === 0);

test("3 x 3 boards at every distance are solved in the fewest moves", () => {
  const all = layers(3);
  // Half of the 9! orders, with two at the greatest distance, 31 (OEIS A089473).
  expect([all.flat().length, all.length - 1, all.at(-1).length]).toEqual([181440, 31, 2]);
  all.forEach((boards, moves) => {
    for (const board of sample(boards, 100)) {
      const { tiles } = solve(board);
      expect([tiles.length, solves(board, tiles)]).toEqual([moves, true]);
    }
  });
});

test("4 x 4 boards near the goal are solved in the fewest moves", () => {
  layers(4, 13).forEach((boards, moves) => {
    for (const board of sample(boards, 30)) expect(solve(board).tiles).toHaveLength(moves);
  });
});

test("each move of a 4 x 4 solution leaves a board that is one move nearer", () => {
  let board = deal(4, new Random(2));
  const { tiles } = solve(board);
  tiles.forEach((tile, made) => {
    board = board.with(board.indexOf(0), tile).with(board.indexOf(tile), 0);
    expect(solveShortest(board).tiles).toHaveLength(tiles.length - made - 1);
  });
  expect(board).toEqual(goal(4));
});

test("a solution that is called proven is as short as the search without limits finds", () => {
  for (const seed of [1, 2, 3]) {
    const board = deal(4, new Random(seed));
    const { tiles, proven } = solve(board);
    expect([proven, tiles.length]).toEqual([true, solveShortest(board).tiles.length]);
  }
});

test.each([
  [5, 291],
  [6, 537],
  [7, 898],
  [10, 2822],
])("size %i takes a quarter fewer moves than the %i of going row by row", (size, rowByRow) => {
  const board = deal(size, new Random(size));
  const { tiles, proven } = solve(board);
  expect([solves(board, tiles), proven]).toEqual([true, false]);
  expect(tiles.length).toBeLessThan(0.75 * rowByRow);
});

test("a large board a few moves from the goal gets a solution as short", () => {
  layers(6, 5).forEach((boards, moves) => {
    for (const board of sample(boards, 3)) expect(solve(board).tiles).toHaveLength(moves);
  });
});
