import type { Area, Cell } from "../../engine/grid";

export function keyOf(row: number, column: number): number {
  return row * 16384 + column;
}

export function size(area: Area): number {
  return area.rows * area.columns;
}

export function union(one: Area, other: Area): Area {
  const row = Math.min(one.row, other.row);
  const column = Math.min(one.column, other.column);
  return {
    row,
    column,
    rows: Math.max(one.row + one.rows, other.row + other.rows) - row,
    columns: Math.max(one.column + one.columns, other.column + other.columns) - column,
  };
}

export function single({ row, column }: Cell): Area {
  return { row, column, rows: 1, columns: 1 };
}

/**
 * Covers the cells with few rectangles: each grows right, then down, from the first cell not yet covered.
 * It may run over `spare` cells, and is then cut back to the cells that it is for.
 */
export function cover(cells: readonly Cell[], spare?: ReadonlySet<number>): Area[] {
  const left = new Set(cells.map(({ row, column }) => keyOf(row, column)));
  const fits = (row: number, column: number): boolean =>
    left.has(keyOf(row, column)) || spare?.has(keyOf(row, column)) === true;
  const areas: Area[] = [];

  for (const first of [...cells].sort((one, other) => one.row - other.row || one.column - other.column)) {
    if (!left.has(keyOf(first.row, first.column))) continue;
    const columns: number[] = [];
    for (let column = first.column; fits(first.row, column); column++) columns.push(column);

    let area = single(first);
    for (let row = first.row; columns.every((column) => fits(row, column)); row++) {
      for (const column of columns) {
        if (left.delete(keyOf(row, column))) area = union(area, single({ row, column }));
      }
    }
    areas.push(area);
  }
  return areas;
}

/**
 * Groups areas into boxes, where a box has a price and so has each cell inside it. It makes the one
 * straight cut that saves most, then does the same on each side, until no cut pays for its extra box.
 */
export function cluster<Item extends Area>(
  items: readonly Item[],
  boxPrice: number,
  cellPrice: number,
): Item[][] {
  if (items.length === 0) return [];
  const whole = size(items.reduce<Area>(union, items[0] as Area));
  let best = { cells: whole - boxPrice / cellPrice, sides: [] as Item[][] };
  if (best.cells <= items.length) return [[...items]];

  for (const axis of ["row", "column"] as const) {
    const sorted = [...items].sort((one, other) => one[axis] - other[axis]);
    const before = growingSizes(sorted);
    const after = growingSizes([...sorted].reverse()).reverse();
    let bestCut = 0;
    for (let cut = 1; cut < sorted.length; cut++) {
      const cells = (before[cut - 1] ?? 0) + (after[cut] ?? 0);
      if (cells < best.cells) [best.cells, bestCut] = [cells, cut];
    }
    if (bestCut > 0) best = { cells: best.cells, sides: [sorted.slice(0, bestCut), sorted.slice(bestCut)] };
  }
  return best.sides.length === 0
    ? [[...items]]
    : best.sides.flatMap((side) => cluster(side, boxPrice, cellPrice));
}

/** The size of the box around the first area, the first two, and so on. */
function growingSizes(areas: readonly Area[]): number[] {
  let box: Area | undefined;
  return areas.map((area) => size((box = union(box ?? area, area))));
}
