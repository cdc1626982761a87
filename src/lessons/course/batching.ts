import { addressOf, area, cellAt } from "../../engine/grid";
import type { Lesson } from "../lesson";
import { isPainted } from "../picture";
import { GET_SHEET } from "./fragments";

const SQUARE = area("A1:E5");
const SYNC = "await context.sync();";

const program = (inside: string, after: string): string => `await Excel.run(async (context) => {
  ${GET_SHEET}
  for (let row = 0; row < 5; row++) {
    for (let column = 0; column < 5; column++) {
      const even = (row + column) % 2 === 0;
      sheet.getCell(row, column).format.fill.color =
        even ? "green" : "gold";${inside}
    }
  }${after}
});
`;

export const batching: Lesson = {
  id: "batching",
  title: "One request, not twenty-five",
  explanation: [
    "Setting a colour does not paint anything. It adds a command to a queue. Each `sync` is a trip to Excel with whatever is in the queue, and the trip costs far more than the commands do.",
    "So queue all that you can, and sync once. No other habit does as much for an add-in's speed, above all in Excel on the web.",
    "`getCell(row, column)` counts from 0, so A1 is `getCell(0, 0)`. VBA's `Cells` counts from 1.",
  ],
  example: {
    script: `for (let row = 0; row < 5; row++) {
  sheet.getCell(row, 0).values = [[row]];
}
await context.sync();`,
    vba: `Application.ScreenUpdating = False
For r = 0 To 4
  Cells(r + 1, 1).Value = r
Next r
Application.ScreenUpdating = True`,
  },
  task: "Run the code: its time and its requests are shown under the editor. Then paint the same 25 cells in one request. How many times faster is it?",
  hint: "Move `await context.sync();` down, past the closing brackets of both loops.",
  starter: program(`\n      ${SYNC}`, ""),
  solution: program("", `\n  ${SYNC}`),
  timed: true,

  async check(examiner) {
    const picture = await examiner.picture();
    for (let index = 0; index < SQUARE.rows * SQUARE.columns; index++) {
      const cell = cellAt(SQUARE, index);
      if (!isPainted(picture.at(cell))) return `${addressOf(cell)} has no fill. Paint all of A1:E5.`;
    }
    const { sent } = examiner.program.requests;
    if (sent > 1) {
      return `The picture is right, but it took ${sent} requests. One will do: no sync belongs inside either loop.`;
    }
  },
  praise: "The same picture in one trip. From now on, one frame is one request.",
};
