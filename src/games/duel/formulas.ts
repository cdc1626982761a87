import { area } from "../../engine/grid";
import type { Scene, Value } from "../../engine/scene";
import type { SheetPlan } from "../../engine/sheet-plan";
import type { Checked } from "../../pilots/check";
import { type Position, SENSES, SIGHTS } from "../../pilots/senses";
import { senseBlocks } from "../../pilots/side-by-side";
import { headOf, isTaken, nearestRival, type Snake, type Square } from "./board";
import { fieldOf } from "./layout";
import { steeredBy } from "./settings";
import type { State } from "./state";
import { isOver } from "./step";

/**
 * Each formula is calculated as a copy on this sheet, with its senses in the row of its snake. The rules never see
 * a formula: `panel/prepare.ts` writes the copies before each start and resume.
 */
export const FORMULAS_SHEET: SheetPlan = { role: "duel.formulas", name: "Duel formulas", hidden: true };

/** It joins the answers, a line for each snake, so that one question asks every formula. */
export const ANSWERS_CELL = area("A6");

/** Since the rules do not know which senses a formula uses, they give it all of them. */
export const ALL_SENSES: Pick<Checked, "senses" | "usesAround"> = { senses: SENSES, usesAround: true };

export function positionOf({ board, memories }: State, index: number): Position {
  const snake = board.snakes[index] as Snake;
  const rival = nearestRival(board, snake);
  return {
    field: fieldOf(board.size),
    wrap: false,
    at: (square) => (isTaken(board, square) ? SIGHTS.snake : SIGHTS.empty),
    food: board.food,
    head: headOf(snake),
    tail: snake.body.at(-1) as Square,
    heading: snake.heading,
    length: snake.body.length,
    memory: memories[index] ?? 0,
    health: snake.health,
    rival: rival && { head: headOf(rival), length: rival.body.length },
  };
}

export function formulaScene(state: State): Scene {
  const asked = isOver(state)
    ? []
    : steeredBy(state.settings, "formula").filter((at) => !state.board.snakes[at]?.out);
  const sheet = FORMULAS_SHEET.role;
  return {
    patches: asked
      .flatMap((index) => senseBlocks({ entry: ALL_SENSES, row: index + 1 }, [positionOf(state, index)]))
      .map((block) => ({ sheet, area: block.area, values: block.cells as Value[] })),
    question: asked.length > 0 && !state.answers ? { sheet, cell: ANSWERS_CELL } : undefined,
  };
}
