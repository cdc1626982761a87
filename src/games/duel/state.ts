import type { Message } from "../../engine/message";
import { Random } from "../../engine/random";
import type { Value } from "../../engine/scene";
import type { Direction } from "../../pilots/answer";
import type { Board } from "./board";
import { firstBoard } from "./rules";
import { type Settings, steerersOf } from "./settings";

export interface State {
  readonly settings: Settings;
  readonly board: Board;
  /** The state of the generator that places food and distracts `easy`. */
  readonly random: number;
  /** For each snake, the turns that its keys have asked for. One is made at each tick. */
  readonly orders: readonly (readonly Direction[])[];
  /** For each snake, what its formula has in `Memory`. */
  readonly memories: readonly Value[];
  /** What each snake's formula says to this board, once Excel has worked it out. */
  readonly answers?: readonly string[];
  readonly notice?: Message;
  readonly quit?: boolean;
}

export function start(settings: Settings, seed: number): State {
  const random = new Random(seed);
  const board = firstBoard(Number(settings.size), steerersOf(settings).length, random);
  const { snakes } = board;
  return {
    settings,
    board,
    random: random.state,
    orders: snakes.map(() => []),
    memories: snakes.map(() => 0),
  };
}
