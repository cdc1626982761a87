import type { Look } from "../../engine/game";
import { area } from "../../engine/grid";
import type { SheetPlan } from "../../engine/sheet-plan";
import { HEIGHT, WIDTH } from "./arena";

export const BOARD = "dodge.board";

export const TITLE = area("C1:E1");
export const NEWS = area("F1:J1");
export const SCORE_LABEL = area("K1:L1");
export const SCORE = area("M1:N1");
export const CHECKPOINT = area("O1");
const FRAME = area("B2:O13");
/** 12 by 10 square cells, in the proportions of the stage, so that the balls stay round. */
const ARENA = area("C3:N12");
const SCREEN = area("A1:O13");

export const FLOOR = "#14213D";
const INK = "#14213D";

export function sheets({ cellSize }: Look): readonly SheetPlan[] {
  // An arena cell is four small ones each way. With the heading and the frame that is 46 small rows.
  const large = 4 * cellSize;
  const fontSize = Math.round(1.5 * cellSize);
  return [
    {
      role: BOARD,
      name: "Dodge",
      screen: SCREEN,
      gridlines: false,
      styles: [
        { area: SCREEN, columnWidth: cellSize, rowHeight: cellSize },
        { area: FRAME, fill: "#5B7DB1" },
        { area: ARENA, columnWidth: large, rowHeight: large, fill: FLOOR },
        { area: ARENA, border: { colour: "#24365E", inside: true } },
        { area: area("C1:N1"), rowHeight: large, fontSize, fontColour: INK, verticalAlign: "Center" },
        { area: TITLE, merge: true, bold: true, fontSize: 2 * cellSize, align: "Left" },
        { area: NEWS, merge: true, bold: true, fontColour: "#B3261E", align: "Center" },
        { area: SCORE_LABEL, merge: true, align: "Right" },
        { area: SCORE, merge: true, bold: true, fontSize: 2 * cellSize, align: "Right" },
        { area: CHECKPOINT, fontColour: "#FFFFFF" },
      ],
      stage: { area: ARENA, width: WIDTH, height: HEIGHT },
      parking: { row: 1, column: 1 },
    },
  ];
}
