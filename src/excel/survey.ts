import { addressOf, parseArea } from "../engine/grid";
import type { SheetPlan } from "../engine/sheet-plan";
import type { Batches } from "./batches";
import { EXTENT_NAME, type Marker, MARKER_KEY, parseMarker } from "./marker";

export interface SheetFacts {
  /** Good for as long as the pane is open, through any rename. It may change on reopening: never store it. */
  readonly id: string;
  readonly name: string;
  readonly visible: boolean;
  readonly protected: boolean;
  readonly marker?: Marker;
  /** Rows or columns were inserted or deleted among the cells that we rely on. */
  readonly shifted: boolean;
}

export interface Survey {
  readonly sheets: readonly SheetFacts[];
  readonly activeId: string;
  readonly readOnly: boolean;
  readonly structureProtected: boolean;
}

/** What the workbook holds, in two batches that only read. */
export async function survey(batches: Batches): Promise<Survey> {
  const { listed, ...workbookFacts } = await batches.send(({ workbook }) => {
    const sheets = workbook.worksheets.load("items/id,items/name,items/visibility");
    const active = workbook.worksheets.getActiveWorksheet().load("id");
    const protection = workbook.protection.load("protected");
    workbook.load("readOnly");
    return () => ({
      listed: sheets.items.map(({ id, name, visibility }) => ({
        id,
        name,
        visible: visibility === "Visible",
      })),
      activeId: active.id,
      readOnly: workbook.readOnly,
      structureProtected: protection.protected,
    });
  });

  const sheets = await batches.send(({ workbook }) => {
    const asked = listed.map((facts) => {
      const sheet = workbook.worksheets.getItem(facts.id);
      return {
        facts,
        protection: sheet.protection.load("protected"),
        property: sheet.customProperties.getItemOrNullObject(MARKER_KEY).load("value"),
        extent: sheet.names.getItemOrNullObject(EXTENT_NAME).load("formula"),
      };
    });
    return () =>
      asked.map(({ facts, protection, property, extent }): SheetFacts => {
        const marker = property.isNullObject ? undefined : parseMarker(property.value);
        const now = extent.isNullObject ? undefined : parseArea(String(extent.formula));
        const shifted =
          !!marker?.extent && !extent.isNullObject && (!now || addressOf(now) !== marker.extent);
        return { ...facts, protected: protection.protected, marker, shifted };
      });
  });
  return { ...workbookFacts, sheets };
}

/**
 * Our sheet for a role. A lone marked sheet is ours. Of copies, ours is the one that still has the name in
 * its marker, or failing that the one we were using; the rest belong to the user.
 */
export function sheetFor(
  { sheets }: Survey,
  plan: Pick<SheetPlan, "role" | "name" | "oneOfMany">,
  lastId?: string,
): SheetFacts | undefined {
  const marked = sheets.filter(({ marker }) => marker?.role === plan.role);
  if (plan.oneOfMany) return marked.find(({ name }) => sameName(name, plan.name));
  if (marked.length === 1) return marked[0];
  return marked.find(({ name, marker }) => name === marker?.name) ?? marked.find(({ id }) => id === lastId);
}

/** "Snake", or else "Snake 2", "Snake 3"..., within Excel's 31 characters. */
export function freeName(wanted: string, taken: readonly string[]): string {
  for (let number = 1; ; number++) {
    const suffix = number === 1 ? "" : ` ${number}`;
    const name = wanted.slice(0, 31 - suffix.length) + suffix;
    if (!taken.some((other) => sameName(other, name))) return name;
  }
}

export function sameName(one: string, other: string): boolean {
  return one.toLowerCase() === other.toLowerCase();
}
