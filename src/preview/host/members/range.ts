import { whole } from "../arguments";
import { around, boxAt, cellCount, count, LAST, span, withSpan } from "../boxes";
import { invalid, notFound } from "../errors";
import { scrollIntoView } from "../scrolling";
import type { Axis, Box } from "../store";
import { CELL_PROPERTIES } from "./cell-properties";
import { CONTENTS } from "./contents";
import { type Cells, cellsOf, type Kinds, type Member, object, range, view } from "./kind";
import { boxOf } from "./worksheet";

export const RANGE: Kinds<"Range" | "RangeAreas" | "RangeCollection"> = {
  Range: {
    members: {
      ...CONTENTS,
      ...CELL_PROPERTIES,
      format: view("1.1", "RangeFormat"),
      worksheet: view("1.1", "Worksheet"),

      address: { since: "1.1", get: ({ sheet, box }) => sheet.address(box) },
      rowIndex: { since: "1.1", get: ({ box }) => box.top },
      columnIndex: { since: "1.1", get: ({ box }) => box.left },
      rowCount: { since: "1.1", get: ({ box }) => count(box, "rows") },
      columnCount: { since: "1.1", get: ({ box }) => count(box, "columns") },
      cellCount: { since: "1.1", get: ({ box }) => reportedCount([box]) },
      left: { since: "1.10", get: ({ sheet, box }) => sheet.distance("columns", 0, box.left) },
      top: { since: "1.10", get: ({ sheet, box }) => sheet.distance("rows", 0, box.top) },
      width: { since: "1.10", get: ({ sheet, box }) => sheet.distance("columns", box.left, box.right + 1) },
      height: { since: "1.10", get: ({ sheet, box }) => sheet.distance("rows", box.top, box.bottom + 1) },

      // The cell may lie outside the range, as long as it is on the sheet.
      getCell: derived("1.1", ({ box }, row, column) =>
        boxAt(box.top + whole(row), box.left + whole(column)),
      ),
      getLastCell: derived("1.1", ({ box }) => boxAt(box.bottom, box.right)),
      getRow: derived("1.1", ({ box }, index) => line(box, "rows", index)),
      getColumn: derived("1.1", ({ box }, index) => line(box, "columns", index)),
      getEntireRow: derived("1.1", ({ box }) => withSpan(box, "columns", 0, LAST.columns)),
      getEntireColumn: derived("1.1", ({ box }) => withSpan(box, "rows", 0, LAST.rows)),
      getOffsetRange: derived("1.1", ({ box }, rows, columns) =>
        boxAt(box.top + whole(rows), box.left + whole(columns), count(box, "rows"), count(box, "columns")),
      ),
      getResizedRange: derived("1.2", ({ box }, rows, columns) =>
        boxAt(box.top, box.left, count(box, "rows") + whole(rows), count(box, "columns") + whole(columns)),
      ),
      getAbsoluteResizedRange: derived("1.7", ({ box }, rows, columns) =>
        boxAt(box.top, box.left, whole(rows), whole(columns)),
      ),
      getBoundingRect: derived("1.1", ({ sheet, box }, other) => {
        if (typeof other === "string") return around(box, boxOf(sheet, other));
        const cells = cellsOf(other);
        return cells.sheet === sheet
          ? around(box, cells.box)
          : invalid("The ranges are on different sheets.");
      }),
      getUsedRange: derived(
        "1.1",
        ({ sheet, box }, valuesOnly) => sheet.used(box, valuesOnly === true) ?? notFound("used cell"),
      ),
      getUsedRangeOrNullObject: derived("1.4", ({ sheet, box }, valuesOnly) =>
        sheet.used(box, valuesOnly === true),
      ),

      calculate: { since: "1.6", call: ({ sheet }) => sheet.book.store.calculate() },
      select: {
        since: "1.1",
        call({ sheet, box }) {
          sheet.book.checkInFront("GeneralException");
          sheet.book.select(sheet, [box]);
          if (sheet.book.conditions.selectScrolls) scrollIntoView(sheet.store, box);
        },
      },
    },
  },

  RangeAreas: {
    members: {
      areas: view("1.9", "RangeCollection"),
      worksheet: view("1.9", "Worksheet"),
      address: { since: "1.9", get: ({ sheet, boxes }) => boxes.map((box) => sheet.address(box)).join(",") },
      areaCount: { since: "1.9", get: ({ boxes }) => boxes.length },
      cellCount: { since: "1.9", get: ({ boxes }) => reportedCount(boxes) },
    },
  },

  RangeCollection: {
    items: ({ sheet, boxes }) => boxes.map((box) => range(sheet, box)),
    members: {
      getCount: { since: "1.9", call: ({ boxes }) => boxes.length },
      getItemAt: {
        since: "1.9",
        call: ({ sheet, boxes }, index) =>
          range(sheet, boxes[whole(index)] ?? invalid("There is no such area.")),
      },
    },
  },
};

/** A method that gives another range on the same sheet, or a null object. */
function derived(
  since: string,
  find: (cells: Cells, ...parameters: unknown[]) => Box | undefined,
): Member<Cells> {
  return {
    since,
    call(cells, ...parameters) {
      const box = find(cells, ...parameters);
      return box ? object("Range", { sheet: cells.sheet, box }) : null;
    },
  };
}

function line(box: Box, axis: Axis, index: unknown): Box {
  const at = span(box, axis)[0] + whole(index, 0, count(box, axis) - 1);
  return withSpan(box, axis, at, at);
}

/** Excel says -1 for more cells than a 32-bit integer can count. */
function reportedCount(boxes: readonly Box[]): number {
  const total = boxes.reduce((sum, box) => sum + cellCount(box), 0);
  return total < 2 ** 31 ? total : -1;
}
