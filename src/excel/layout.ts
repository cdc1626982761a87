import { addressOf, cellAt } from "../engine/grid";
import type { Translate } from "../engine/message";
import type { Contents, Style } from "../engine/sheet-plan";
import { Shown } from "../engine/shown";
import { rangeOf } from "./batches";
import { drawStroke } from "./painter/draw-stroke";
import { cellStrokes } from "./painter/plan";

const EDGES = ["EdgeTop", "EdgeBottom", "EdgeLeft", "EdgeRight"] as const;

/** Merging can lose a fill that was set before, so it comes first. */
export function applyStyles(sheet: Excel.Worksheet, styles: readonly Style[] = []): void {
  for (const { area, merge } of styles) if (merge) rangeOf(sheet, addressOf(area)).merge();
  for (const style of styles) applyStyle(sheet, style);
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
export function writeContents(sheet: Excel.Worksheet, contents: Contents, translate: Translate): void {
  applyStyles(sheet, contents.styles);

  const patches = (contents.patches ?? []).map((patch) => ({ ...patch, sheet: "" }));
  for (const changes of new Shown(translate).difference({ patches }, true).sheets) {
    for (const stroke of cellStrokes(changes)) drawStroke(sheet, stroke);
  }

  for (const { area, formulas } of contents.formulas ?? []) {
    const rows: string[][] = [];
    formulas.forEach((formula, index) => (rows[cellAt(area, index).row - area.row] ??= []).push(formula));
    const range = rangeOf(sheet, addressOf(area));
    // In a cell that the user has since formatted as text, a formula would stay text. "General" is
    // not called that in every language.
    range.numberFormat = rows.map((row) => row.map(() => ""));
    range.formulas = rows;
  }
}
