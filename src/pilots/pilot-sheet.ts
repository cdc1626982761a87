import { area, cellAt } from "../engine/grid";
import { say } from "../engine/message";
import { label, type Patch } from "../engine/scene";
import type { SheetPlan } from "../engine/sheet-plan";
import {
  around,
  AROUND_CELLS,
  BASIC_SENSES,
  FURTHER_CELLS,
  FURTHER_SENSES,
  type Position,
  sensed,
} from "./senses";

/** The roles are stored in workbooks, and date from when only Snake had a pilot. */
const PILOT = "snake.pilot";
const FURTHER = "snake.senses";

export const SENSE_CELLS = area("B5:B14");
export const ANSWER_CELL = area("E5");
export const MEMORY_CELL = {
  ...FURTHER_CELLS,
  row: FURTHER_CELLS.row + FURTHER_SENSES.indexOf("Memory"),
  rows: 1,
};

/** It heads for the food, and looks at nothing else. */
export const STARTER_FORMULA =
  '=IF(FoodRow<HeadRow, "up", IF(FoodRow>HeadRow, "down", IF(FoodColumn<HeadColumn, "left", "right")))';

/** The game owns only the senses. The rest is the user's: the formula, and any cells that it builds on. */
export const PILOT_SHEET: SheetPlan = {
  role: PILOT,
  name: "Pilot",
  holdsUsersWork: true,
  screen: SENSE_CELLS,
  gridlines: true,
  styles: [{ area: SENSE_CELLS, align: "Center", bold: true }],
  contents: {
    patches: [
      label(PILOT, area("A1"), say("Steer the snake with a formula")),
      label(
        PILOT,
        area("A2"),
        say("Before each step the game fills in what the snake senses, and Excel works out your formula."),
      ),
      { sheet: PILOT, area: area("A4:C4"), values: [say("Name"), say("Now"), say("Meaning")] },
      { sheet: PILOT, area: area("A5:A14"), values: BASIC_SENSES },
      {
        sheet: PILOT,
        area: area("C5:C14"),
        values: [
          say("The head's row number, which grows downward"),
          say("The head's column number, which grows to the right"),
          say("The nearest food's row number"),
          say("The nearest food's column number"),
          say("The direction of the last step"),
          say("How many cells the snake covers"),
          say("Free cells above the head"),
          say("Free cells below the head"),
          say("Free cells to the left of the head"),
          say("Free cells to the right of the head"),
        ],
      },
      label(PILOT, area("E4"), say("Your formula")),
      label(PILOT, area("E7"), say("It must give up, down, left or right.")),
      label(PILOT, area("E8"), say("The snake ignores an order to reverse.")),
      label(PILOT, area("E9"), say("Use any empty cells for your workings.")),
    ],
    formulas: [{ area: ANSWER_CELL, formulas: [STARTER_FORMULA] }],
    names: [
      ...BASIC_SENSES.map((name, index) => ({ name, cell: cellAt(SENSE_CELLS, index) })),
      { name: "Move", cell: ANSWER_CELL, kept: true },
    ],
    styles: [
      { area: area("A1"), columnWidth: 75, rowHeight: 24, fontSize: 14, bold: true },
      { area: area("B4"), columnWidth: 45, align: "Center" },
      { area: area("C5:C14"), columnWidth: 255, fontColour: "#595959" },
      { area: area("D4"), columnWidth: 12 },
      { area: area("A4:C4"), bold: true, fill: "#E7E6E6" },
      { area: area("E4"), columnWidth: 195, bold: true, fill: "#E7E6E6" },
      { area: ANSWER_CELL, bold: true, fill: "#FFF2CC", border: { colour: "#7F6000" } },
      { area: area("E7:E9"), fontColour: "#595959" },
    ],
  },
};

/** All of it is the game's. Formulas on the Pilot sheet reach it by the names that it lends them. */
export const SENSES_SHEET: SheetPlan = {
  role: FURTHER,
  name: "Pilot senses",
  // Each frame paints every sense, so nothing needs wiping. This corner marks how far addresses are relied on.
  screen: area("L15"),
  gridlines: true,
  annex: { of: PILOT, contents: async () => (await import("./senses-legend")).LEGEND },
};

export const PILOT_SHEETS = [PILOT_SHEET, SENSES_SHEET];

/** Every sense, since the formula can be edited in mid-game and people watch the values to learn. */
export function sensePatches(position: Position): Patch[] {
  return [
    { sheet: PILOT, area: SENSE_CELLS, values: sensed(position, BASIC_SENSES) },
    { sheet: FURTHER, area: FURTHER_CELLS, values: sensed(position, FURTHER_SENSES) },
    { sheet: FURTHER, area: AROUND_CELLS, values: around(position) },
  ];
}
