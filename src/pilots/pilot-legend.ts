import { area, cellAt } from "../engine/grid";
import { say } from "../engine/message";
import { label } from "../engine/scene";
import type { Contents } from "../engine/sheet-plan";
import { ANSWER_CELL, BASIC_SENSES, SENSE_CELLS } from "./senses";

/** It heads for the food, and looks at nothing else. */
export const STARTER_FORMULA =
  '=IF(FoodRow<HeadRow, "up", IF(FoodRow>HeadRow, "down", IF(FoodColumn<HeadColumn, "left", "right")))';

/** What a new Pilot sheet holds. */
export const PILOT_CONTENTS: Contents = {
  patches: [
    label("", area("A1"), say("Steer the snake with a formula")),
    label(
      "",
      area("A2"),
      say("Before each step the game fills in what the snake senses, and Excel works out your formula."),
    ),
    { sheet: "", area: area("A4:C4"), values: [say("Name"), say("Now"), say("Meaning")] },
    { sheet: "", area: area("A5:A14"), values: BASIC_SENSES },
    {
      sheet: "",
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
    label("", area("E4"), say("Your formula")),
    label("", area("E7"), say("It must give up, down, left or right.")),
    label("", area("E8"), say("The snake ignores an order to reverse.")),
    label("", area("E9"), say("Use any empty cells for your workings.")),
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
};
