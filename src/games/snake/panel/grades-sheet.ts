import { area } from "../../../engine/grid";
import { type Message, Problem, say } from "../../../engine/message";
import { label, type Scene, type Value } from "../../../engine/scene";
import type { Read, Reading, SheetPlan } from "../../../engine/sheet-plan";
import type { Settings } from "../settings";
import { type Grade, MOST_HUNGRY_STEPS, MOST_STEPS, SEEDS, type Trial } from "./grading";

const GRADES = "snake.grades";
const HEADER = area("A4:R4");
const TABLE = area("A5:R504");

/** It has no `screen`, so nothing wipes it: each grade adds a row, and a class can compare them. */
export const GRADES_SHEET: SheetPlan = {
  role: GRADES,
  name: "Pilot grades",
  holdsUsersWork: true,
  gridlines: true,
  contents: {
    patches: [
      label(GRADES, area("A1"), say("Pilot grades")),
      label(
        GRADES,
        area("A2"),
        say(
          "The mark is the mean score of {games} games. Each ends after {steps} steps, or {hungry} without food.",
          {
            games: SEEDS.length,
            steps: MOST_STEPS,
            hungry: MOST_HUNGRY_STEPS,
          },
        ),
      ),
      {
        sheet: GRADES,
        area: HEADER,
        values: [
          ...[
            say("Name"),
            say("Mark"),
            say("Level"),
            say("Wrap"),
            say("Food"),
            say("Crashed"),
            say("Circled"),
          ],
          ...SEEDS.map((seed) => say("Seed {seed}", { seed })),
          say("Formula"),
        ],
      },
    ],
    styles: [
      { area: area("A1"), columnWidth: 90, rowHeight: 24, fontSize: 14, bold: true },
      { area: HEADER, bold: true, fill: "#E7E6E6" },
      { area: area("B4:Q504"), columnWidth: 48, align: "Center" },
      { area: area("B5:B504"), bold: true },
      { area: area("C4"), columnWidth: 90 },
      { area: area("R4"), columnWidth: 480 },
    ],
  },
};

export const GRADES_READ: Read = { sheet: GRADES, area: TABLE, what: ["values"] };

/** The row below the last one that holds anything, so that nothing is ever written over. */
export function nextRow(table: Reading | undefined): number {
  const lastUsed = (table?.values ?? []).map((value) => value !== "").lastIndexOf(true);
  const used = Math.ceil((lastUsed + 1) / TABLE.columns);
  if (used < TABLE.rows) return TABLE.row + used;
  throw new Problem(say("The table of grades is full. Clear some rows at its end, or delete its sheet."));
}

export function gradeScene(row: number, name: string, settings: Settings, grade: Grade): Scene {
  const { trials } = grade;
  const count = (ending: Trial["ending"]): number => trials.filter((trial) => trial.ending === ending).length;
  const values: (Value | Message)[] = [
    name,
    grade.mark,
    grade.edited ? say("{level}, edited", { level: settings.level }) : settings.level,
    settings.wrap,
    trials.reduce((sum, { eaten }) => sum + eaten, 0),
    count("crashed"),
    count("circled"),
    ...trials.map(({ score }) => score),
    grade.formula.replace(/\s*\n\s*/g, " "),
  ];
  return { patches: [{ sheet: GRADES, area: { ...HEADER, row }, values }] };
}
