import { addressOf, area } from "../../engine/grid";
import { rangeOf, type Step, stepByRows } from "../batches";
import type { ShapeLook, Stroke } from "./stroke";

/** A stroke on the sheet with this id. `answered` gets the value that an `ask` finds. */
export function strokeStep(id: string, stroke: Stroke, answered?: (value: unknown) => void): Step {
  if (stroke.kind === "cells" || stroke.kind === "values") {
    return stepByRows(id, area(stroke.address), (sheet, part, first) => {
      const cut = <Row>(rows: Row[]): Row[] => rows.slice(first, first + part.rows);
      const address = addressOf(part);
      if (stroke.kind === "cells") drawStroke(sheet, { kind: "cells", address, cells: cut(stroke.cells) });
      else drawStroke(sheet, { kind: "values", address, values: cut(stroke.values) });
    });
  }
  return {
    sheet: id,
    queue(sheet) {
      const asked = drawStroke(sheet, stroke);
      return () => asked && answered?.(asked.values[0]?.[0]);
    },
  };
}

/** Queues one stroke. An `ask` gives back the range that will hold its answer. */
export function drawStroke(sheet: Excel.Worksheet, stroke: Stroke): Excel.Range | undefined {
  switch (stroke.kind) {
    case "clear":
      // Writing white instead would hide the gridlines.
      rangeOf(sheet, stroke.address).format.fill.clear();
      return;
    case "fill":
      rangeOf(sheet, stroke.address).format.fill.color = stroke.colour;
      return;
    case "cells":
      rangeOf(sheet, stroke.address).setCellProperties(stroke.cells);
      return;
    case "values":
      rangeOf(sheet, stroke.address).values = stroke.values;
      return;
    case "select":
      rangeOf(sheet, stroke.address).select();
      return;
    case "ask":
      sheet.calculate(false); // In manual calculation mode nothing else would.
      return rangeOf(sheet, stroke.address).load("values");
    case "add-shape": {
      const shape = sheet.shapes.addGeometricShape(stroke.look.outline);
      shape.name = stroke.name;
      dress(shape, stroke.look);
      return;
    }
    case "restyle-shape": {
      const shape = sheet.shapes.getItem(stroke.name);
      shape.geometricShapeType = stroke.look.outline;
      dress(shape, stroke.look);
      return;
    }
    case "move-shape": {
      const shape = sheet.shapes.getItem(stroke.name);
      if (stroke.left !== undefined) shape.left = stroke.left;
      if (stroke.top !== undefined) shape.top = stroke.top;
      return;
    }
    case "delete-shape":
      sheet.shapes.getItem(stroke.name).delete();
      return;
  }
}

function dress(shape: Excel.Shape, look: ShapeLook): void {
  shape.placement = "Absolute"; // Otherwise it would stretch with the rows beneath it.
  shape.left = look.left;
  shape.top = look.top;
  shape.width = look.width;
  shape.height = look.height;
  shape.fill.setSolidColor(look.fill);
  shape.lineFormat.visible = look.line !== undefined;
  if (look.line !== undefined) shape.lineFormat.color = look.line;
}
