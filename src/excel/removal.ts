import { ExcelProblem } from "../engine/screen";
import { type Batches, rangeOf } from "./batches";
import { READ_ONLY, STRUCTURE_PROTECTED } from "./problems";
import { EXTENT_NAME, MARKER_KEY } from "./marker";
import type { Sheets } from "./sheets";
import type { SheetFacts } from "./survey";

/** Nobody has more sheets than this with nothing on them, and asking each one costs a kilobyte. */
const MOST_BLANK_SHEETS = 10;

/** The names of what removal would take: what is ours alone, and what holds the user's work. */
export interface Belongings {
  readonly game: readonly string[];
  readonly work: readonly string[];
}

export async function belongings(sheets: Sheets): Promise<Belongings> {
  const ours = (await sheets.look()).sheets.filter((facts) => isOurs(sheets, facts));
  return {
    game: ours.filter((facts) => !holdsWork(facts)).map(({ name }) => name),
    work: ours.filter(holdsWork).map(({ name }) => name),
  };
}

/** Our names and markers are scoped to our sheets, so they go with them, and we store nothing else. */
export async function removeSheets(batches: Batches, sheets: Sheets, evenWork: boolean): Promise<void> {
  const { sheets: all, readOnly, structureProtected } = await sheets.look();
  if (readOnly) throw new ExcelProblem("refusal", READ_ONLY);
  if (structureProtected) throw new ExcelProblem("refusal", STRUCTURE_PROTECTED);
  const due = all.filter(
    (facts) => (facts.marker ?? sheets.isDraft(facts)) && (evenWork || !holdsWork(facts)),
  );
  const going = due.filter((facts) => isOurs(sheets, facts));
  const copies = due.filter((facts) => !going.includes(facts));

  // The user's copy of a game sheet stays. It loses our marker first: under our name, it would count as ours.
  await batches.send(({ workbook }) => {
    for (const facts of copies) {
      const sheet = workbook.worksheets.getItem(facts.id);
      sheet.customProperties.getItemOrNullObject(MARKER_KEY).delete();
      for (const name of [MARKER_KEY, EXTENT_NAME]) sheet.names.getItemOrNullObject(name).delete();
    }
    if (!all.some((facts) => facts.visible && !going.includes(facts))) workbook.worksheets.add();
    for (const { id, visible } of going) {
      const sheet = workbook.worksheets.getItem(id);
      if (!visible) sheet.visibility = "Hidden"; // Excel will not delete a very hidden sheet.
      sheet.delete();
    }
  });
  await sheets.look();
}

/** Whether this is somebody's workbook that we have never played in. It goes by the last survey, and only reads. */
export async function isUntouchedWork(batches: Batches, sheets: Sheets): Promise<boolean> {
  const { sheets: all } = sheets.seen;
  if (all.some(({ marker }) => marker)) return false;
  if (all.length > MOST_BLANK_SHEETS) return true;
  return batches.send(({ workbook }) => {
    const asked = all.map(({ id }) => {
      const sheet = workbook.worksheets.getItem(id);
      return { used: rangeOf(sheet).getUsedRangeOrNullObject().untrack(), shapes: sheet.shapes.getCount() };
    });
    return () => asked.some(({ used, shapes }) => !used.isNullObject || shapes.value > 0);
  });
}

function isOurs(sheets: Sheets, facts: SheetFacts): boolean {
  const { marker } = facts;
  if (!marker || sheets.isDraft(facts)) return sheets.isDraft(facts);
  return marker.kind === "many" || sheets.find(marker) === facts;
}

function holdsWork({ marker }: SheetFacts): boolean {
  return marker !== undefined && marker.kind !== "game";
}
