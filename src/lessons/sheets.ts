import type { SheetPlan } from "../engine/sheet-plan";
import type { Lesson } from "./lesson";
import { compile } from "./runner/program";

export const BOARD: SheetPlan = { role: "lessons.board", name: "Lesson", gridlines: true };
export const RING: SheetPlan = { role: "lessons.ring", name: "Lesson ring", gridlines: true };

/**
 * The names on the tabs of a lesson's sheets, which the code knows as constants. They cannot be written
 * into it: if the user has a sheet called "Lesson", ours is called something else.
 */
export type SheetNames = { readonly SHEET: string; readonly RING?: string };

/** The add-in's way to its own sheets, which it marks so as to tell them from the user's. */
export interface OwnSheets {
  /** Makes the sheet if it is missing, and gives the name on its tab. */
  nameOf(plan: SheetPlan): Promise<string>;
  /** Brings the sheet to the front. */
  show(plan: SheetPlan): Promise<void>;
}

export async function findSheets(lesson: Lesson, sheets: OwnSheets): Promise<SheetNames> {
  const SHEET = await sheets.nameOf(BOARD);
  return lesson.usesRing ? { SHEET, RING: await sheets.nameOf(RING) } : { SHEET };
}

/** Leaves the lesson's sheet in front, as the lesson begins. */
export async function prepareSheets(lesson: Lesson, sheets: OwnSheets): Promise<SheetNames> {
  const names = await findSheets(lesson, sheets);
  await sheets.show(BOARD);
  await compile(setUpCode(lesson), { ...names, Excel })();
  return names;
}

/** The pane and an exported snippet run this same text. */
export function setUpCode(lesson: Lesson): string {
  return `await Excel.run(async (context) => {
  const sheet = context.workbook.worksheets.getItem(SHEET);
  sheet.shapes.load("items/name");
  await context.sync();
  sheet.shapes.items.forEach((shape) => shape.delete());
  sheet.getRange().clear();
  sheet.getRange("A1:T20").format.columnWidth = 21;
  sheet.getRange("A1:T20").format.rowHeight = 21;
${lesson.setUp ? `${indent(lesson.setUp)}\n` : ""}  await context.sync();
});`;
}

export function indent(code: string): string {
  return code.replace(/^(?=.)/gm, "  ");
}
