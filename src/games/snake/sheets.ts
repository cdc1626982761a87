import type { Look } from "../../engine/game";
import type { Read, SheetPlan } from "../../engine/sheet-plan";
import { PILOT_SHEETS } from "../../pilots/pilot-sheet";
import { BOARD, boardSheet } from "./board-sheet";
import { FRAME } from "./field";
import { FORMULA_READ, MEMORY_READ } from "./formula-pilot";
import { levelRead, levelSheet } from "./level-sheet";
import { RING_SHEET } from "./record";
import type { Settings } from "./settings";

export const RING: SheetPlan = {
  role: "snake.ring",
  name: "Snake ring",
  hidden: true,
  gridlines: true,
  screen: RING_SHEET,
};

export function sheets(settings: Settings, look: Look): SheetPlan[] {
  const plans = [boardSheet(settings, look), RING, levelSheet(settings.level, look)];
  return settings.pilot === "formula" ? [...plans, ...PILOT_SHEETS] : plans;
}

export function reads(settings: Settings, moment: "start" | "resume" | "restore"): Record<string, Read> {
  const wanted: Record<string, Read> = {};
  if (moment === "start") wanted.level = levelRead(settings.level);
  else wanted.board = { sheet: BOARD, area: FRAME, what: ["fills"] };
  if (moment === "restore") wanted.ring = { sheet: RING.role, area: RING_SHEET, what: ["values"] };
  if (settings.pilot === "formula") wanted.formula = FORMULA_READ;
  if (settings.pilot === "formula" && moment === "restore") wanted.memory = MEMORY_READ;
  return wanted;
}
