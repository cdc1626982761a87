import type { Input } from "../../engine/game";
import { say } from "../../engine/message";
import { Random } from "../../engine/random";
import { type Direction, directionMeant, memoryAfter } from "../../pilots/answer";
import { autoMove } from "./auto";
import { type Board, type Snake, WAYS_ON } from "./board";
import { controls } from "./controls";
import { easyMove } from "./easy";
import { nameOf } from "./names";
import { advance, snakesLeft, withNewFood } from "./rules";
import { steeredBy, steerersOf } from "./settings";
import type { State } from "./state";

/** Enough for a quick U-turn, and too few for the snake to lag behind the fingers. */
export const MOST_ORDERS = 2;

export function isOver({ board, quit }: State): boolean {
  return quit === true || snakesLeft(board) < 2;
}

export function step(state: State, input: Input): State {
  if (isOver(state)) return state;
  switch (input.kind) {
    case "tick":
      return tick(state);
    case "press": {
      const control = controls(state.settings).find(({ id }) => id === input.control);
      return control ? order(state, control.snake, control.direction) : state;
    }
    case "answer":
      return state.answers ? state : takeAnswers(state, String(input.value).split("\n"));
    case "quit":
      return { ...state, quit: true };
    default:
      return state;
  }
}

/** An order to reverse is ignored, as in Snake. At the start a snake is coiled on one cell, and can go any way. */
function canGo({ turn }: Board, { heading }: Snake, direction: Direction): boolean {
  return turn === 0 || WAYS_ON[heading].includes(direction);
}

/** A turn is judged against the one before it, so two quick keys make a U-turn and never a reversal. */
function order(state: State, index: number, direction: Direction): State {
  const snake = state.board.snakes[index] as Snake;
  const waiting = state.orders[index] ?? [];
  const last = waiting.at(-1);
  const possible = last ? WAYS_ON[last].includes(direction) : canGo(state.board, snake, direction);
  if (!possible || direction === (last ?? snake.heading) || snake.out || waiting.length >= MOST_ORDERS)
    return state;
  return { ...state, orders: state.orders.map((each, at) => (at === index ? [...each, direction] : each)) };
}

/** There is a line for each snake. An answer that is no direction does not stop the game, but its author is told. */
function takeAnswers(state: State, answers: readonly string[]): State {
  const { settings, board } = state;
  const lost = steeredBy(settings, "formula").find(
    (index) => !board.snakes[index]?.out && !directionMeant(answers[index] ?? ""),
  );
  if (lost === undefined) return { ...state, answers };
  const notice = say("In turn {turn}, {name} gave “{answer}”, which is no direction, and went straight on.", {
    turn: board.turn + 1,
    name: nameOf(settings, lost),
    answer: (answers[lost] ?? "").slice(0, 40),
  });
  return { ...state, answers, notice };
}

/** Every pilot chooses from the same board, and none sees another's move. */
function tick(state: State): State {
  const { settings, board, orders, answers = [] } = state;
  const random = new Random(state.random);
  const moves = steerersOf(settings).map((steerer, index): Direction => {
    const snake = board.snakes[index] as Snake;
    if (snake.out) return snake.heading;
    if (steerer === "auto") return autoMove(board, index);
    if (steerer === "easy") return easyMove(board, snake, random);
    const wanted = steerer === "keys" ? orders[index]?.[0] : directionMeant(answers[index] ?? "");
    return wanted && canGo(board, snake, wanted) ? wanted : snake.heading;
  });
  return {
    ...state,
    board: withNewFood(advance(board, moves), random),
    random: random.state,
    orders: orders.map((waiting) => waiting.slice(1)),
    memories: state.memories.map((memory, index) => memoryAfter(answers[index] ?? "", memory)),
    answers: undefined,
  };
}
