import { ExcelProblem } from "../engine/screen";
import type { Contents, SheetPlan } from "../engine/sheet-plan";
import type { Batches } from "./batches";
import { READ_ONLY, STRUCTURE_PROTECTED } from "./problems";
import { EXTENT_NAME, MARKER_KEY, markerFor } from "./marker";
import { readAll } from "./reading";
import type { Sheets } from "./sheets";
import type { SheetFacts } from "./survey";

/** The names of what removal would take: what is ours alone, and what holds the user's work. */
export interface Belongings {
  readonly game: readonly string[];
  readonly work: readonly string[];
}

/** `plans` are those of every game, which tell what has been edited. */
export async function belongings(sheets: Sheets, plans: readonly SheetPlan[] = []): Promise<Belongings> {
  const ours = (await sheets.look()).sheets.filter((facts) => isOurs(sheets, facts));
  const work = await findWork(sheets, plans);
  return {
    game: ours.filter((facts) => !work.has(facts)).map(({ name }) => name),
    work: ours.filter((facts) => work.has(facts)).map(({ name }) => name),
  };
}

/** Our names and markers are scoped to our sheets, so they go with them, and we store nothing else. */
export async function removeSheets(
  sheets: Sheets,
  plans: readonly SheetPlan[],
  evenWork: boolean,
): Promise<void> {
  const { sheets: all, readOnly, structureProtected } = await sheets.look();
  if (readOnly) throw new ExcelProblem("refusal", READ_ONLY);
  if (structureProtected) throw new ExcelProblem("refusal", STRUCTURE_PROTECTED);
  const kept = evenWork ? undefined : await findWork(sheets, plans);
  const due = all.filter((facts) => (facts.marker ?? sheets.isDraft(facts)) && !kept?.has(facts));
  const going = due.filter((facts) => isOurs(sheets, facts));
  const copies = due.filter((facts) => !going.includes(facts));

  // The user's copy of a game sheet stays. It loses our marker first: under our name, it would count as ours.
  await sheets.batches.send(({ workbook }) => {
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

function isOurs(sheets: Sheets, facts: SheetFacts): boolean {
  const { marker } = facts;
  if (!marker || sheets.isDraft(facts)) return sheets.isDraft(facts);
  return marker.kind === "many" || sheets.find(marker) === facts;
}

/**
 * The sheets that hold the user's work: by their marker, by their plan if the marker is older than that, or
 * because the contents that we wrote for them to edit are no longer as we wrote them.
 */
async function findWork(sheets: Sheets, plans: readonly SheetPlan[]): Promise<Set<SheetFacts>> {
  const work = new Set(
    sheets.seen.sheets.filter(
      (facts) => !sheets.isDraft(facts) && facts.marker && facts.marker.kind !== "game",
    ),
  );
  const compared = new Set<SheetFacts>();
  for (const plan of plans) {
    const facts = sheets.find(plan);
    if (!facts || work.has(facts) || compared.has(facts)) continue;
    if (markerFor(plan, "").kind !== "game") work.add(facts);
    else if (plan.contents && !plan.hidden) {
      compared.add(facts);
      if (facts.shifted || (await isEdited(sheets.batches, facts.id, plan.contents))) work.add(facts);
    }
  }
  return work;
}

/** Labels are left out, because they may have been written in another language. */
async function isEdited(
  batches: Batches,
  id: string,
  { patches = [], formulas = [] }: Contents,
): Promise<boolean> {
  const written = [
    ...patches.map(({ area, fills = [], values = [] }) => ({ area, fills, entries: values })),
    ...formulas.map(({ area, formulas: entries }) => ({ area, fills: [], entries })),
  ];
  const reads = written.map(
    ({ area }, index) => [String(index), { sheet: id, area, what: ["fills", "formulas"] }] as const,
  );
  const readings = await readAll(batches, reads, () => id);
  return written.some(
    ({ fills, entries }, index) =>
      fills.some((fill, cell) => (fill === "#FFFFFF" ? null : fill) !== readings[index]?.fills[cell]) ||
      entries.some((entry, cell) => typeof entry !== "object" && entry !== readings[index]?.formulas[cell]),
  );
}
