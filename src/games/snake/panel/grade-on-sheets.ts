import type { Look } from "../../../engine/game";
import { levelSheet } from "../level-sheet";
import { PILOT_SHEETS } from "../../../pilots/pilot-sheet";
import type { Settings } from "../settings";
import { reads } from "../sheets";
import type { PanelWorkbook } from "../../../taskpane/shared/panel";
import { GRADES_READ, GRADES_SHEET, gradeScene, nextRow } from "./grades-sheet";
import { type Examiner, type Grade, grade, gradedSettings } from "./grading";

export interface Entry extends Omit<Examiner, "ask"> {
  readonly name: string;
  readonly settings: Settings;
  readonly look: Look;
}

/** Grades the Pilot sheet's formula and adds a row to the table. A paused game's board is left alone. */
export async function gradeOnSheets(workbook: PanelWorkbook, entry: Entry): Promise<Grade | undefined> {
  const { name, settings, look } = entry;
  const plans = [...PILOT_SHEETS, levelSheet(settings.level, look), GRADES_SHEET];
  const readings = await workbook.read(plans, {
    ...reads(gradedSettings(settings), "start"),
    table: GRADES_READ,
  });
  // A full table is refused now, and not after minutes of grading.
  nextRow(readings.table);

  const result = await grade(settings, readings, { ...entry, ask: await workbook.takeOver(PILOT_SHEETS) });
  if (!result) return undefined;

  // Somebody may have added a row meanwhile.
  const { table } = await workbook.read([GRADES_SHEET], { table: GRADES_READ });
  const paint = await workbook.takeOver([GRADES_SHEET]);
  await paint(gradeScene(nextRow(table), name, settings, result));
  return result;
}
