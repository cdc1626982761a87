import { isOpen, type Settled, stackOf } from "./well";

/**
 * How good the well is once a piece has settled; more is better. The eight measures and their weights are
 * those of Thiery and Scherrer's controller (2009), six of them after Dellacherie.
 */
export function judge({ well, cells, full }: Settled, width: number): number {
  const rows = cells.map(({ row }) => row);
  const landingHeight = well.length - (Math.min(...rows) + Math.max(...rows)) / 2;
  const eroded = full.length * rows.filter((row) => full.includes(row)).length;
  const stack = stackOf(well);
  const { changes, holes, burial, rowsWithHoles, shafts } = measureColumns(stack, width);
  return (
    -12.63 * landingHeight +
    6.6 * eroded -
    9.22 * changesAcross(stack) -
    19.77 * changes -
    13.08 * holes -
    10.49 * shafts -
    1.61 * burial -
    24.04 * rowsWithHoles.size
  );
}

/** Changes between filled and empty along the rows, beyond the two that an empty row has at its walls. */
function changesAcross(stack: readonly string[]): number {
  let changes = 0;
  for (const line of stack) {
    for (let column = 0; column <= line.length; column++) {
      if (isOpen(line, column - 1) !== isOpen(line, column)) changes++;
    }
    changes -= 2;
  }
  return changes;
}

interface Columns {
  /** Between filled and empty, going down to the floor. */
  changes: number;
  /** Empty cells with a filled one somewhere above. */
  holes: number;
  /** For each hole, the filled cells above it. */
  burial: number;
  rowsWithHoles: Set<number>;
  /** A shaft one cell wide and n deep counts 1 + 2 + ... + n. */
  shafts: number;
}

function measureColumns(stack: readonly string[], width: number): Columns {
  const found: Columns = { changes: 0, holes: 0, burial: 0, rowsWithHoles: new Set(), shafts: 0 };
  for (let column = 0; column < width; column++) {
    let wasEmpty = true;
    let above = 0;
    let depth = 0;
    stack.forEach((line, row) => {
      const empty = isOpen(line, column);
      if (empty !== wasEmpty) found.changes++;
      wasEmpty = empty;
      if (!empty) above++;
      else if (above > 0) {
        found.holes++;
        found.burial += above;
        found.rowsWithHoles.add(row);
      }
      depth = empty && !isOpen(line, column - 1) && !isOpen(line, column + 1) ? depth + 1 : 0;
      found.shafts += depth;
    });
    if (wasEmpty) found.changes++;
  }
  return found;
}
