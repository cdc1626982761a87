import type { Random } from "../../engine/random";
import type { Direction } from "../../pilots/answer";
import { type Board, distance, headOf, neighbour, openMoves, type Snake } from "./board";

/** How often it takes no notice of the food, which lets a person get there first. */
const DAYDREAMS = 0.25;

/** It makes for the nearest food and looks one cell ahead, so it can be boxed in, or met head on. */
export function easyMove(board: Board, snake: Snake, random: Random): Direction {
  const { size, food } = board;
  const moves = openMoves(board, snake);
  if (random.fraction() < DAYDREAMS) return moves[0] as Direction;
  const toFood = (move: Direction): number =>
    Math.min(...food.map((square) => distance(size, neighbour(size, headOf(snake), move), square)));
  return moves.reduce((best, move) => (toFood(move) < toFood(best) ? move : best));
}
