import { saveSheet } from "../../engine/saved-game";
import { type NamedPlan, programFor } from "../../excel/painter/statements";
import type { FramePlan } from "../../excel/painter/stroke";
import type { Arcade } from "./arcade";

export interface Frame {
  readonly program: string;
  readonly writes: number;
  /** The board's strokes come first, and the save's are left out. */
  readonly plan: FramePlan;
}

/**
 * The last frame of the game that is showing, as a program that is safe to run at any later time. A paused
 * game is restored from its save, its hidden sheets and even its board, so the program writes to none of them.
 */
export function lastFrame({ slot, workbook: { painter, sheets } }: Arcade): Frame | undefined {
  const board = slot?.snapshot.round && slot.session.round?.plans[0]?.role;
  const painted = painter.lastPlan;
  if (!board || !painted.some(({ sheet }) => sheet === board)) return undefined;

  const plan = painted
    .filter(({ sheet }) => sheet !== saveSheet(slot.game).role)
    .sort((one, other) => Number(other.sheet === board) - Number(one.sheet === board));
  const named: NamedPlan = plan.map(({ sheet, strokes }) => ({
    name: sheets.nameOf(sheet),
    strokes,
    instead: sheet === board ? "copy" : "comment",
  }));
  return { program: programFor(named), writes: painted.flatMap(({ strokes }) => strokes).length, plan };
}
