import { say } from "../engine/message";
import { ExcelProblem } from "../engine/screen";
import type { SheetPlan } from "../engine/sheet-plan";
import { mark } from "./marker";
import { STRUCTURE_PROTECTED } from "./problems";
import type { Sheets } from "./sheets";
import { freeName, type SheetFacts } from "./survey";
import { readWorkings } from "./workings";

/**
 * A shifted sheet that may hold the user's edits is set aside whole, and a new one takes its name. The old one
 * keeps its role until the new one is complete, so after a failure the next try starts from it again.
 */
export async function replaceSheet(sheets: Sheets, plan: SheetPlan, facts: SheetFacts): Promise<void> {
  if (sheets.seen.structureProtected) throw new ExcelProblem("refusal", STRUCTURE_PROTECTED);
  const { batches } = sheets;
  const setAside = / \(old\)( \d+)?$/.test(facts.name) && facts.name !== facts.marker?.name;
  const name = setAside ? (facts.marker?.name ?? plan.name) : facts.name;
  const old = setAside ? facts.name : freeName(`${name.slice(0, 22)} (old)`, sheets.takenNames());
  const notice = say(
    "Rows or columns had moved on “{name}”, so it was made again. Your changes are on “{old}”.",
    { name, old },
  );
  const workings = await readWorkings(sheets, plan, facts);

  try {
    await batches.sendSteps([{ sheet: facts.id, queue: (sheet) => void (sheet.name = old) }]);
  } catch (error) {
    // A refusal changed nothing. After silence the sheet may have been renamed, or may be yet.
    if (error instanceof ExcelProblem && error.kind === "silence") sheets.notify(notice);
    throw error;
  }
  sheets.notify(notice);
  await sheets.look();
  await sheets.make([{ ...plan, name }], workings);
  await batches.sendSteps([
    {
      sheet: facts.id,
      queue: (sheet) => mark(sheet, { format: 1, role: "arcade.old", name: old, kind: "many" }),
    },
  ]);
  await sheets.look();
}
