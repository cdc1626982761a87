import { area, columnName } from "../../engine/grid";
import { type Message, say } from "../../engine/message";
import type { Patch, Value } from "../../engine/scene";
import type { Contents } from "../../engine/sheet-plan";
import { CARD, FIGURE } from "./colours";
import { BOARD } from "./layout";
import { CODE_CELLS, COLOUR_CELLS, COUNT_CELLS, POINT_CELLS, STANDARD_TABLE } from "./table";

const { colours, points, codes } = STANDARD_TABLE;

/** A code's eight digits, one to a cell, in the row of the code itself. */
const PART_CELLS = area("Y9:AF36");

function written(address: string, values: readonly (Value | Message)[]): Patch {
  return { sheet: BOARD, area: area(address), values };
}

/** Joined as text, not added up: a part that is missing or too long then spoils the code for all to see. */
function codeFormula(row: number): string {
  const parts = Array.from(
    { length: PART_CELLS.columns },
    (_, part) => `${columnName(PART_CELLS.column + part)}${row}`,
  );
  return `=${parts.join("&")}`;
}

const LINES = { colour: "#C5CAD9", inside: true };
/** Rows down, and columns to the right. They are labels, so a sheet that has words here does not count as edited. */
const OFFSET: Message[] = [{ text: "↓" }, { text: "→" }];

/** The table as it is first written, and as the panel restores it. */
export const TABLE_CONTENTS: Contents = {
  patches: [
    written(
      "Y1:Y7",
      colours.map((_, kind) => say("Piece {piece}", { piece: kind + 1 })),
    ),
    { sheet: BOARD, area: COLOUR_CELLS, fills: colours },
    written("AA1", [say("← colours")]),
    { sheet: BOARD, area: COUNT_CELLS, values: points.map((_, count) => count) },
    { sheet: BOARD, area: POINT_CELLS, values: points },
    written("AC6:AD6", [say("Rows"), say("Points")]),
    written("AB7", [say("For the Classic rules. 8 means −1.")]),
    written("Y8:AG8", [say("Piece"), say("Turn"), ...OFFSET, ...OFFSET, ...OFFSET, say("Code")]),
    { sheet: BOARD, area: PART_CELLS, values: codes.flatMap((code) => [...code].map(Number)) },
  ],
  formulas: [{ area: CODE_CELLS, formulas: codes.map((_, index) => codeFormula(CODE_CELLS.row + index)) }],
  styles: [
    { area: area("Y1:AG36"), columnWidth: 22.5, fontSize: 8, align: "Center", verticalAlign: "Center" },
    ...["Y1:Z1", "AC1:AD1"].map((address) => ({ area: area(address), columnWidth: 34.5 })),
    { area: CODE_CELLS, columnWidth: 49.5, bold: true },
    ...["AA1", "AB7"].map((address) => ({ area: area(address), align: "Left" as const })),
    ...["AC6:AD6", "Y8:AG8"].map((address) => ({
      area: area(address),
      fill: CARD,
      fontColour: FIGURE,
      bold: true,
    })),
    // Every other piece is tinted, so that its four turns read as one group.
    ...["Y13:AG16", "Y21:AG24", "Y29:AG32"].map((address) => ({ area: area(address), fill: "#EEF0F6" })),
    ...["Y1:Z7", "AC1:AD5", "Y9:AG36"].map((address) => ({ area: area(address), border: LINES })),
  ],
};
