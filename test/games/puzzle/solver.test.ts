import { Random } from "../../../src/engine/random";
import { deal, goal, isSolvable, solves } from "../../../src/games/puzzle/board";
import { solve } from "../../../src/games/puzzle/solver";

test.each([
  ["the hardest 3 x 3 board", [8, 6, 7, 2, 5, 4, 3, 0, 1], 31],
  ["a 4 x 4 deal", deal(4, new Random(7)), 53],
  ["a 5 x 5 board one move from the goal", goal(5).with(23, 0).with(24, 24), 1],
])("%s is solved in the fewest moves, with proof", (_, board, moves) => {
  const { tiles, proven } = solve(board);
  expect([solves(board, tiles), tiles.length, proven]).toEqual([true, moves, true]);
});

test("the hardest 4 x 4 board gets a good solution from bounded work, and no claim of proof", () => {
  const board = [0, 12, 9, 13, 15, 11, 10, 14, 3, 7, 2, 5, 4, 8, 6, 1];
  const { tiles, proven, nodes } = solve(board);
  expect([solves(board, tiles), proven]).toEqual([true, false]);
  expect(tiles.length).toBeLessThanOrEqual(84);
  expect(nodes).toBeLessThan(4_500_000);
});

test.each([3, 4, 5])(
  "swapping two tiles of size %i makes a board that is refused, not searched for ever",
  (size) => {
    const board = goal(size).with(0, 2).with(1, 1);
    expect(isSolvable(board)).toBe(false);
    expect(() => solve(board)).toThrow("cannot be solved");
  },
);
