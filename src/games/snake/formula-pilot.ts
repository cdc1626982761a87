import { addressOf } from "../../engine/grid";
import { type Message, say } from "../../engine/message";
import type { Scene, Value } from "../../engine/scene";
import type { Read } from "../../engine/sheet-plan";
import { ANSWER_CELL, MEMORY_CELL, PILOT_SHEET, sensePatches, SENSES_SHEET } from "../../pilots/pilot-sheet";
import { BASIC_SENSES, type Position, sensed, SIGHTS } from "../../pilots/senses";
import { FIELD } from "./field";
import { lengthOf, squareIn } from "./ring";
import { headOf, type State, wraps } from "./state";

export const FORMULA_READ: Read = { sheet: PILOT_SHEET.role, area: ANSWER_CELL, what: ["formulas"] };
/** The sheet is the only place where a saved game has its memory. */
export const MEMORY_READ: Read = { sheet: SENSES_SHEET.role, area: MEMORY_CELL, what: ["values"] };

export function positionOf(state: State): Position {
  const { covered, terrain, ring } = state;
  return {
    field: FIELD,
    wrap: wraps(state),
    at: (square) =>
      covered[square] ? SIGHTS.snake : terrain.ground[square] === "wall" ? SIGHTS.obstacle : SIGHTS.empty,
    food: state.food,
    head: headOf(state),
    tail: squareIn(ring, ring.tail),
    heading: state.heading,
    length: lengthOf(ring),
    memory: state.formula?.memory ?? 0,
  };
}

/** The senses and the question go in one scene, so that a step still costs one request. */
export function pilotScene(state: State): Scene {
  const waiting = state.formula?.answer === undefined && !state.outcome;
  return {
    patches: sensePatches(positionOf(state)),
    question: waiting ? { sheet: PILOT_SHEET.role, cell: ANSWER_CELL } : undefined,
  };
}

/** Names the cell, and lists what the snake sensed, since that is what the formula went wrong on. */
export function complaintAbout(answer: Value, state: State): Message {
  const cell = addressOf(ANSWER_CELL);
  const senses = sensed(positionOf(state), BASIC_SENSES)
    .map((value, index) => `${BASIC_SENSES[index]} = ${value}`)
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
