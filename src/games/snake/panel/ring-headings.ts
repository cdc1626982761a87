import { area } from "../../../engine/grid";
import { say } from "../../../engine/message";
import type { SheetPlan } from "../../../engine/sheet-plan";
import { RING_COLOURS } from "../draw";
import { RING } from "../sheets";

const HEADINGS = [
  [say("Column"), say("Holds")],
  ["A", say("The segment's column number")],
  ["B", say("The segment's row number")],
  ["C", say("Steps so far")],
  ["D", say("Length")],
  ["E", say("Score")],
  ["F", say("Bonus")],
  ["G", say("A check number")],
];

/** The hidden sheet with its headings. Row 1 is a slot like any other, so they stand beside the columns. */
export const RING_WITH_HEADINGS: SheetPlan = {
  ...RING,
  contents: {
    patches: [
      { sheet: RING.role, area: area("I1:J8"), values: HEADINGS.flat() },
      {
        sheet: RING.role,
        area: area("I10:I12"),
        fills: [RING_COLOURS.tail, RING_COLOURS.body, RING_COLOURS.head],
      },
      { sheet: RING.role, area: area("J10:J12"), values: [say("Tail"), say("Body"), say("Head")] },
    ],
    styles: [
      { area: area("A1:H1"), columnWidth: 39 },
      { area: area("I1:J1"), bold: true, fill: "#E7E6E6" },
      { area: area("I1:I8"), columnWidth: 54, bold: true, align: "Center" },
      { area: area("J1"), columnWidth: 195 },
    ],
  },
};
