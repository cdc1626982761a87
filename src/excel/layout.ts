import { addressOf, cellAt } from "../engine/grid";
import type { Translate } from "../engine/message";
import type { Contents, Style } from "../engine/sheet-plan";
import { Shown } from "../engine/shown";
import { rangeOf, type Step } from "./batches";
import { strokeStep } from "./painter/draw-stroke";
import { cellStrokes } from "./painter/plan";

const EDGES = ["EdgeTop", "EdgeBottom", "EdgeLeft", "EdgeRight"] as const;

/** Merging can lose a fill that was set before, so it comes first. */
export function styleSteps(id: string, styles: readonly Style[] = [], merging = true): Step[] {
  const merges = styles.filter(({ merge }) => merging && merge);
  return [
    ...merges.map(({ area }): Step => ({
      sheet: id,
      queue: (sheet) => rangeOf(sheet, addressOf(area)).merge(),
    })),
    ...styles.map((style): Step => ({ sheet: id, queue: (sheet) => applyStyle(sheet, style) })),
  ];
}

export function applyStyle(sheet: Excel.Worksheet, style: Style): void {
  const { format } = rangeOf(sheet, addressOf(style.area));
  if (style.columnWidth !== undefined) format.columnWidth = style.columnWidth;
  if (style.rowHeight !== undefined) format.rowHeight = style.rowHeight;
  if (style.fill) format.fill.color = style.fill;
  if (style.fontName) format.font.name = style.fontName;
  if (style.fontSize) format.font.size = style.fontSize;
  if (style.fontColour) format.font.color = style.fontColour;
  if (style.bold !== undefined) format.font.bold = style.bold;
  if (style.align) format.horizontalAlignment = style.align;
  if (style.verticalAlign) format.verticalAlignment = style.verticalAlign;
  if (style.wrap !== undefined) format.wrapText = style.wrap;
  if (!style.border) return;

  const { colour, thick, inside } = style.border;
  const sides = [
    ...EDGES,
    ...(inside && style.area.rows > 1 ? (["InsideHorizontal"] as const) : []),
    ...(inside && style.area.columns > 1 ? (["InsideVertical"] as const) : []),
  ];
  for (const side of sides) {
    const border = format.borders.getItem(side);
    border.style = "Continuous";
    border.color = colour;
    border.weight = thick ? "Thick" : "Thin";
  }
}

/** Writes the cells of a sheet's contents. Its names are added once, by whoever makes the sheet. */
export function contentSteps(id: string, contents: Contents = {}, translate: Translate): Step[] {
  const patches = (contents.patches ?? []).map((patch) => ({ ...patch, sheet: "" }));
  const strokes = new Shown(translate).difference({ patches }, true).sheets.flatMap(cellStrokes);
  const formulas = (contents.formulas ?? []).map(({ area, formulas: list }): Step => {
    const rows: string[][] = [];
    list.forEach((formula, index) => (rows[cellAt(area, index).row - area.row] ??= []).push(formula));
    return {
      sheet: id,
      queue(sheet) {
        const range = rangeOf(sheet, addressOf(area));
        // In a cell that the user has since formatted as text, a formula would stay text. "General" is
        // not called that in every language.
        range.numberFormat = rows.map((row) => row.map(() => ""));
        range.formulas = rows;
      },
    };
  });
  return [
    ...styleSteps(id, contents.styles),
    ...strokes.map((stroke) => strokeStep(id, stroke)),
    ...formulas,
  ];
}
