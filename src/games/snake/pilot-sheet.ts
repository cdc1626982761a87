import { area, cellAt } from "../../engine/grid";
import { type Message, say } from "../../engine/message";
import { label, type Scene } from "../../engine/scene";
import type { Read, SheetPlan } from "../../engine/sheet-plan";
import { ANSWER_CELL, sense, type Sense, SENSE_CELLS, SENSES, STARTER_FORMULA } from "./formula-pilot";
import type { State } from "./state";

const PILOT = "snake.pilot";

const MEANINGS: Readonly<Record<Sense, Message>> = {
  HeadRow: say("The head's row number, which grows downward"),
  HeadColumn: say("The head's column number, which grows to the right"),
  FoodRow: say("The nearest food's row number"),
  FoodColumn: say("The nearest food's column number"),
  Heading: say("The direction of the last step"),
  Length: say("How many cells the snake covers"),
  FreeUp: say("Free cells above the head"),
  FreeDown: say("Free cells below the head"),
  FreeLeft: say("Free cells to the left of the head"),
  FreeRight: say("Free cells to the right of the head"),
};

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
      { sheet: PILOT, area: area("A5:A14"), values: SENSES },
      { sheet: PILOT, area: area("C5:C14"), values: SENSES.map((name) => MEANINGS[name]) },
      label(PILOT, area("E4"), say("Your formula")),
      label(PILOT, area("E7"), say("It must give up, down, left or right.")),
      label(PILOT, area("E8"), say("The snake ignores an order to reverse.")),
      label(PILOT, area("E9"), say("Use any empty cells for your workings.")),
    ],
    formulas: [{ area: ANSWER_CELL, formulas: [STARTER_FORMULA] }],
    names: [
      ...SENSES.map((name, index) => ({ name, cell: cellAt(SENSE_CELLS, index) })),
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

export const FORMULA_READ: Read = { sheet: PILOT, area: ANSWER_CELL, what: ["formulas"] };

/** The senses and the question go in one scene, so that a step still costs one request. */
export function pilotScene(state: State): Scene {
  const senses = sense(state);
  const waiting = state.formula?.answered === false && !state.outcome;
  return {
    patches: [{ sheet: PILOT, area: SENSE_CELLS, values: SENSES.map((name) => senses[name]) }],
    question: waiting ? { sheet: PILOT, cell: ANSWER_CELL } : undefined,
  };
}
