import type { Look } from "../../engine/game";
import { area } from "../../engine/grid";
import type { Read, SheetPlan, Style } from "../../engine/sheet-plan";
import { FRAME } from "./field";
import { levelRole, levelSheet, squareCells } from "./level-sheet";
import { FORMULA_READ, PILOT_SHEET } from "./pilot-sheet";
import { RING_SHEET } from "./record";
import type { Settings } from "./settings";

export const BOARD = "snake.board";

/** The book's cells, and the ones that we add beside them. */
export const CELLS = {
  score: area("AT3"),
  bonus: area("AT4"),
  direction: area("E5"),
  status: area("C6"),
  title: area("C3"),
  labels: area("AS3:AS4"),
  ending: area("C4"),
  formulaLabel: area("AT7"),
  formula: area("AT9:AU46"),
};

export const RING: SheetPlan = {
  role: "snake.ring",
  name: "Snake ring",
  hidden: true,
  gridlines: true,
  screen: RING_SHEET,
};

export function sheets(settings: Settings, look: Look): SheetPlan[] {
  const plans = [boardSheet(settings, look), RING, levelSheet(settings.level, look)];
  return settings.pilot === "formula" ? [...plans, PILOT_SHEET] : plans;
}

export function reads(settings: Settings, moment: "start" | "resume" | "restore"): Record<string, Read> {
  const wanted: Record<string, Read> = {};
  if (moment === "start") wanted.level = { sheet: levelRole(settings.level), area: FRAME, what: ["fills"] };
  else wanted.board = { sheet: BOARD, area: FRAME, what: ["fills"] };
  if (moment === "restore") wanted.ring = { sheet: RING.role, area: RING_SHEET, what: ["values"] };
  if (settings.pilot === "formula") wanted.formula = FORMULA_READ;
  return wanted;
}

function boardSheet(settings: Settings, look: Look): SheetPlan {
  const tiny = Math.max(4, Math.floor(look.cellSize * 0.6));
  const styles: Style[] = [
    ...squareCells(look),
    {
      area: FRAME,
      fontSize: tiny,
      fontColour: "#FFFFFF",
      bold: true,
      align: "Center",
      verticalAlign: "Center",
    },
    { area: CELLS.status, align: "Left", fontColour: settings.wrap === "on" ? "#000000" : "#FFFFFF" },
    { area: CELLS.direction, fontSize: tiny, fontColour: "#595959" },
    { area: CELLS.title, fontSize: 13, bold: true },
    { area: CELLS.labels, columnWidth: 60, align: "Right", fontColour: "#595959" },
    { area: area("AT3:AT4"), columnWidth: 60, align: "Right", fontSize: 13, bold: true },
  ];
  if (settings.pilot === "formula") {
    styles.push(
      { area: area("AU7"), columnWidth: 120 },
      { area: area("AT7:AU8"), merge: true, bold: true, fontSize: 9, verticalAlign: "Top" },
      {
        area: CELLS.formula,
        merge: true,
        wrap: true,
        fontName: "Courier New",
        fontSize: 9,
        verticalAlign: "Top",
      },
    );
  }
  return {
    role: BOARD,
    name: "Snake",
    screen: area("A1:AU48"),
    styles,
    gridlines: true,
    parking: area("A1"),
  };
}
