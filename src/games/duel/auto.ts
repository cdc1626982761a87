import type { Direction } from "../../pilots/answer";
import { type Board, distance, headOf, nearestRival, openMoves, type Snake } from "./board";
import { advance, snakesLeft } from "./rules";
import { territories, type Territory } from "./territory";

/**
 * The search is limited by the positions that it tries, never by time, so it plays the same on any machine and
 * replays hold. This is divided by the board's squares, since each position costs a flood fill: 360 on 11 x 11.
 */
const EFFORT = 43_560;
const DEEPEST = 12;

/** What things are worth, in squares of territory. */
const WORTH = { win: 100_000, draw: -50_000, rivalOut: 300, trapped: 500, segment: 12, stepToFood: 1 };
/** A longer lead than this wins nothing more, and only takes up room. */
const USEFUL_LEAD = 4;

interface Search {
  readonly me: number;
  positionsLeft: number;
}

/**
 * Looks one turn ahead, then two, and so on, and takes the best move of the deepest search that it could finish.
 * All move at once, but it assumes the worst: that the rivals know its move before they choose theirs.
 */
export function autoMove(board: Board, me: number): Direction {
  const search = { me, positionsLeft: EFFORT / (board.size * board.size) };
  let moves = openMoves(board, board.snakes[me] as Snake);
  for (let depth = 1; depth <= DEEPEST && moves.length > 1; depth++) {
    const { move, value } = bestMove(search, board, moves, depth, -Infinity, Infinity);
    if (search.positionsLeft < 0) break;
    moves = [move, ...moves.filter((other) => other !== move)];
    if (Math.abs(value) >= WORTH.win) break;
  }
  return moves[0] as Direction;
}

/** Minimax with alpha-beta pruning: `floor` is what we can get elsewhere, and `ceiling` what the rivals allow. */
function bestMove(
  search: Search,
  board: Board,
  moves: readonly Direction[],
  depth: number,
  floor: number,
  ceiling: number,
): { move: Direction; value: number } {
  const best = { move: moves[0] as Direction, value: floor };
  const replies = repliesTo(board, search.me);
  for (const move of moves) {
    let worst = ceiling;
    for (const reply of replies) {
      if (worst <= best.value || --search.positionsLeft < 0) break;
      reply[search.me] = move;
      worst = Math.min(worst, valueOf(search, advance(board, reply), depth - 1, best.value, worst));
    }
    if (worst > best.value) Object.assign(best, { move, value: worst });
  }
  return best;
}

/** Every way in which the rivals can move together. One that is far off is taken to make its first open move. */
function repliesTo(board: Board, me: number): Direction[][] {
  const self = board.snakes[me] as Snake;
  const nearest = nearestRival(board, self);
  let replies: Direction[][] = [[]];
  for (const snake of board.snakes) {
    const open = snake === self || snake.out ? [snake.heading] : openMoves(board, snake);
    const matters = snake === nearest || distance(board.size, headOf(self), headOf(snake)) <= 2;
    const longer: Direction[][] = [];
    for (const move of matters ? open : open.slice(0, 1))
      for (const reply of replies) longer.push([...reply, move]);
    replies = longer;
  }
  return replies;
}

/** `depth` is the turns still to search, so a win is worth more and a loss less the sooner it comes. */
function valueOf(search: Search, board: Board, depth: number, floor: number, ceiling: number): number {
  const self = board.snakes[search.me] as Snake;
  const left = snakesLeft(board);
  if (left === 0) return WORTH.draw;
  // To lose head to head takes the rival's help, so it is a little better than a loss that is certain.
  if (self.out) return -WORTH.win - 2 * depth - Number(self.out.cause !== "head");
  if (left === 1) return WORTH.win + depth;
  if (depth === 0) return estimate(board, search.me) - WORTH.rivalOut * left;
  return bestMove(search, board, openMoves(board, self), depth, floor, ceiling).value;
}

/** More room than the rivals, a longer body, and food within reach. */
function estimate(board: Board, me: number): number {
  const lands = territories(board, me);
  const { body, health } = board.snakes[me] as Snake;
  const { squares, toFood } = lands[me] as Territory;
  let [theirSquares, theirLength] = [0, 0];
  board.snakes.forEach((rival, index) => {
    if (index === me || rival.out) return;
    theirSquares = Math.max(theirSquares, (lands[index] as Territory).squares);
    theirLength = Math.max(theirLength, rival.body.length);
  });

  const lead = Math.min(USEFUL_LEAD, body.length - theirLength);
  const journey = Math.min(toFood, 2 * board.size);
  const hunger = Math.max(0, 3 * board.size + journey - health);
  const room = ((squares - theirSquares) * 11) / board.size / 2;
  return (
    room +
    WORTH.segment * lead -
    (lead < USEFUL_LEAD ? WORTH.stepToFood * journey : 0) -
    WORTH.segment * hunger -
    (squares < body.length / 2 ? WORTH.trapped : 0)
  );
}
