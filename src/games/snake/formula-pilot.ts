import { addressOf, area, type Cell, cellAt } from "../../engine/grid";
import { type Message, say } from "../../engine/message";
import type { Value } from "../../engine/scene";
import { BOOK_WORDS, type Direction, DIRECTIONS, FIELD, neighbour } from "./field";
import { lengthOf } from "./ring";
import { headOf, isFree, type State, wraps } from "./state";

/** Each is also the name of its cell on the Pilot sheet. People's formulas use them, so they never change. */
export const SENSES = [
  "HeadRow",
  "HeadColumn",
  "FoodRow",
  "FoodColumn",
  "Heading",
  "Length",
  "FreeUp",
  "FreeDown",
  "FreeLeft",
  "FreeRight",
] as const;
export type Sense = (typeof SENSES)[number];

export const SENSE_CELLS = area("B5:B14");
export const ANSWER_CELL = area("E5");

/** It heads for the food, and looks at nothing else. */
export const STARTER_FORMULA =
  '=IF(FoodRow<HeadRow, "up", IF(FoodRow>HeadRow, "down", IF(FoodColumn<HeadColumn, "left", "right")))';

export function sense(state: State): Record<Sense, Value> {
  const head = cellAt(FIELD, headOf(state));
  const food = nearestFood(state, head);
  return {
    HeadRow: head.row,
    HeadColumn: head.column,
    FoodRow: food.row,
    FoodColumn: food.column,
    Heading: state.heading,
    Length: lengthOf(state.ring),
    FreeUp: freeDistance(state, "up"),
    FreeDown: freeDistance(state, "down"),
    FreeLeft: freeDistance(state, "left"),
    FreeRight: freeDistance(state, "right"),
  };
}

function nearestFood(state: State, head: Cell): Cell {
  const distance = ({ row, column }: Cell): number =>
    Math.abs(row - head.row) + Math.abs(column - head.column);
  const cells = state.food.map((square) => cellAt(FIELD, square));
  return cells.reduce((best, cell) => (distance(cell) < distance(best) ? cell : best), cells[0] ?? head);
}

/** With wrap-around the count still ends, at the latest when it comes back to the head. */
function freeDistance(state: State, direction: Direction): number {
  let distance = 0;
  let square = neighbour(headOf(state), direction, wraps(state));
  for (; isFree(state, square); square = neighbour(square, direction, wraps(state))) distance++;
  return distance;
}

const OTHER_WORDS: Readonly<Record<Direction, readonly string[]>> = {
  up: ["u", "↑", "⬆", "▲", "^"],
  down: ["d", "↓", "⬇", "▼", "v", "giù"],
  left: ["l", "←", "⬅", "◀", "◄", "<"],
  right: ["r", "→", "➡", "▶", "►", ">"],
};

export function directionMeant(answer: Value): Direction | undefined {
  // An arrow from an emoji picker brings an invisible character that asks for the coloured form.
  const word = String(answer).replace("\uFE0F", "").trim().toLowerCase();
  return DIRECTIONS.find((direction) =>
    [direction, BOOK_WORDS[direction], ...OTHER_WORDS[direction]].includes(word),
  );
}

/** Names the cell, and lists what the snake sensed, since that is what the formula went wrong on. */
export function complaintAbout(answer: Value, state: State): Message {
  const cell = addressOf(ANSWER_CELL);
  const senses = Object.entries(sense(state))
    .map(([name, value]) => `${name} = ${value}`)
    .join(", ");
  if (answer === "") {
    return say(
      "Cell {cell} of the Pilot sheet gave no answer. It must give up, down, left or right. The snake sensed: {senses}.",
      { cell, senses },
    );
  }
  return say(
    "Cell {cell} of the Pilot sheet gave “{answer}”. It must give up, down, left or right. The snake sensed: {senses}.",
    { cell, answer: String(answer).slice(0, 40), senses },
  );
}
