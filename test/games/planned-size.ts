import { contains } from "../../src/engine/grid";

/** In points, what these styles make of the cells from A1 to an area's last. */
export function sizeOf({ row, column, rows, columns }, styles) {
  const sum = (count, key, cellIn) =>
    Array.from({ length: count }, (_, line) =>
      styles.findLast(
        (style) => style[key] !== undefined && contains(style.area, cellIn(style.area, line + 1)),
      ),
    ).reduce((total, style) => total + (style?.[key] ?? (key === "rowHeight" ? 15 : 48)), 0);
  return {
    width: sum(column + columns - 1, "columnWidth", (area, line) => ({ row: area.row, column: line })),
    height: sum(row + rows - 1, "rowHeight", (area, line) => ({ row: line, column: area.column })),
  };
}
