import { addressOf } from "../engine/grid";
import { type Message, Problem, say, type Translate } from "../engine/message";
import type { Value } from "../engine/scene";
import { ExcelProblem } from "../engine/screen";
import type { SheetPlan } from "../engine/sheet-plan";
import { type Batches, rangeOf } from "./batches";
import { READ_ONLY, sheetProtected, STRUCTURE_PROTECTED } from "./problems";
import { writeContents } from "./layout";
import { DRAFT_ROLE, EXTENT_NAME, mark, markerFor } from "./marker";
import { readNamedFormulas } from "./reading";
import { freeName, sameName, type SheetFacts, sheetFor, type Survey, survey } from "./survey";

export interface Provided {
  /** Roles whose sheets were made or emptied just now. */
  readonly remade: string[];
  readonly notice?: Message;
}

/** Finds our sheets by their markers, and makes or repairs them. No other sheet is ever written to. */
export class Sheets {
  /** The last look at the workbook. Events keep its `activeId` fresh. */
  seen: Survey = { sheets: [], activeId: "", readOnly: false, structureProtected: false };

  private readonly ids = new Map<string, string>();
  /** A sheet is born under one of these names, so that we know it even if its marker never arrives. */
  private readonly draftNames = new Set<string>();

  constructor(
    private readonly batches: Batches,
    private readonly translate: Translate,
  ) {}

  async look(): Promise<Survey> {
    return (this.seen = await survey(this.batches));
  }

  /** As of the last look. */
  find(plan: Pick<SheetPlan, "role" | "name" | "oneOfMany">): SheetFacts | undefined {
    const facts = sheetFor(this.seen, plan, this.ids.get(plan.role));
    if (facts) this.ids.set(plan.role, facts.id);
    return facts;
  }

  /** By id, so that renaming or moving the sheet in mid-game changes nothing. */
  get(context: Excel.RequestContext, role: string): Excel.Worksheet {
    return context.workbook.worksheets.getItem(this.idOf(role));
  }

  idOf(role: string): string {
    const id = this.ids.get(role);
    if (id === undefined) throw new Error(`No sheet has the role ${role}`);
    return id;
  }

  /** As of the last look. */
  nameOf(role: string): string {
    return this.seen.sheets.find(({ id }) => id === this.ids.get(role))?.name ?? role;
  }

  roleOf(id: string): string | undefined {
    return [...this.ids].find(([, known]) => known === id)?.[0];
  }

  isDraft({ name, marker }: SheetFacts): boolean {
    return marker ? marker.role === DRAFT_ROLE : this.draftNames.has(name);
  }

  /** Looks at the workbook, then sees to it that each plan, bar `oneOfMany` ones, has a sound sheet. */
  async provide(plans: readonly SheetPlan[], wiped?: () => void): Promise<Provided> {
    await this.look();
    if (this.seen.readOnly) throw new ExcelProblem("refusal", READ_ONLY);
    const found = plans
      .map((plan) => ({ plan, facts: this.find(plan) }))
      .filter(({ plan }) => !plan.oneOfMany);
    const remade: string[] = [];
    let notice: Message | undefined;

    const locked = found.find(({ plan, facts }) => facts?.protected && (plan.screen ?? facts.shifted));
    if (locked?.facts) throw new ExcelProblem("refusal", sheetProtected(locked.facts.name));

    for (const { plan, facts } of found) {
      if (!facts) continue;
      if (facts.shifted && plan.contents) {
        notice = await this.replace(plan, facts);
      } else if (facts.shifted) {
        await this.batches.send(
          (context) => this.empty(this.get(context, plan.role), plan, facts.name),
          wiped,
        );
      } else if (facts.marker && facts.marker.name !== facts.name && !facts.protected) {
        const marker = { ...facts.marker, name: facts.name };
        await this.batches.send((context) => mark(this.get(context, plan.role), marker));
      }
      if (facts.shifted) remade.push(plan.role);
    }

    const missing = found.filter(({ facts }) => !facts).map(({ plan }) => plan);
    // A batch that lands late can leave a draft when nothing is missing any more. Making sweeps those away.
    const littered = !this.seen.structureProtected && this.seen.sheets.some((facts) => this.isDraft(facts));
    if (missing.length > 0 || littered) await this.make(missing);
    return { remade: [...remade, ...missing.map(({ role }) => role)], notice };
  }

  /** Makes a `oneOfMany` sheet under the very name that the user chose. */
  async add(plan: SheetPlan): Promise<void> {
    const { name } = plan;
    if (name.trim() === "" || name.length > 31 || /[/\\?*:[\]]|^'|'$|^history$/i.test(name)) {
      throw new Problem(
        say(
          "Excel does not allow “{name}” as a sheet’s name. Use 1 to 31 characters, none of / \\ ? * : [ ], and no apostrophe at either end.",
          { name: name.slice(0, 40) },
        ),
      );
    }
    await this.look();
    if (this.seen.readOnly) throw new ExcelProblem("refusal", READ_ONLY);
    if (this.takenNames().some((taken) => sameName(taken, name))) {
      throw new Problem(
        say("The workbook already has a sheet called “{name}”. Choose another name.", { name }),
      );
    }
    await this.make([plan]);
  }

  /** A batch can fail half way, so a sheet gets its real marker last. Until then it is a draft. */
  private async make(plans: readonly SheetPlan[], kept = new Map<string, Value>()): Promise<void> {
    if (this.seen.structureProtected) throw new ExcelProblem("refusal", STRUCTURE_PROTECTED);
    const taken = this.takenNames();
    const drafts = this.seen.sheets.filter((facts) => this.isDraft(facts));

    const made = await this.batches.send(({ workbook }) => {
      for (const { id } of drafts) workbook.worksheets.getItem(id).delete();
      const sheets = plans.map((plan) => {
        const draftName = `Sheet Arcade ${Math.random().toString(36).slice(2, 12)}`;
        this.draftNames.add(draftName);
        const name = freeName(plan.name, taken);
        taken.push(name);

        const sheet = workbook.worksheets.add(draftName);
        mark(sheet, { format: 1, role: DRAFT_ROLE, name, kind: "game" });
        if (plan.hidden) sheet.visibility = "Hidden";
        sheet.name = name;
        this.furnish(sheet, plan, kept);
        const marker = this.seal(sheet, plan, name);
        return { sheet: sheet.load("id"), name, visible: !plan.hidden, marker };
      });
      return () =>
        sheets.map(({ sheet, ...facts }) => ({ ...facts, id: sheet.id, protected: false, shifted: false }));
    });

    this.seen = {
      ...this.seen,
      sheets: [...this.seen.sheets.filter((facts) => !drafts.includes(facts)), ...made],
    };
    for (const { marker, id } of made) this.ids.set(marker.role, id);
  }

  private furnish(sheet: Excel.Worksheet, plan: SheetPlan, kept: Map<string, Value>): void {
    const names = plan.contents?.names ?? [];
    if (plan.gridlines === false) sheet.showGridlines = false;
    for (const { name, cell } of names) sheet.names.add(name, rangeOf(sheet, addressOf(cell)));
    if (plan.contents) writeContents(sheet, plan.contents, this.translate);
    for (const { name, cell } of names) {
      if (kept.has(name)) rangeOf(sheet, addressOf(cell)).formulas = [[kept.get(name)]];
    }
  }

  private seal(sheet: Excel.Worksheet, plan: SheetPlan, name: string): NonNullable<SheetFacts["marker"]> {
    const marker = markerFor(plan, name);
    if (marker.extent) sheet.names.add(EXTENT_NAME, rangeOf(sheet, marker.extent)).visible = false;
    mark(sheet, marker);
    return marker;
  }

  /** A shifted sheet that holds only what we paint is simply cleared. */
  private empty(sheet: Excel.Worksheet, plan: SheetPlan, name: string): void {
    rangeOf(sheet).clear();
    sheet.names.getItem(EXTENT_NAME).delete();
    this.seal(sheet, plan, name);
  }

  /** A shifted sheet that may hold the user's edits is set aside whole, and a new one takes its name. */
  private async replace(plan: SheetPlan, facts: SheetFacts): Promise<Message> {
    if (this.seen.structureProtected) throw new ExcelProblem("refusal", STRUCTURE_PROTECTED);
    const names = (plan.contents?.names ?? []).filter(({ kept }) => kept).map(({ name }) => name);
    const kept = await readNamedFormulas(this.batches, facts.id, names);
    const old = freeName(`${facts.name.slice(0, 25)} (old)`, this.takenNames());
    await this.batches.send((context) => {
      const sheet = this.get(context, plan.role);
      sheet.name = old;
      mark(sheet, { format: 1, role: "arcade.old", name: old, kind: "many" });
    });
    await this.look();
    await this.make([{ ...plan, name: facts.name }], kept);
    return say("Rows or columns had moved on “{name}”, so it was made again. Your changes are on “{old}”.", {
      name: facts.name,
      old,
    });
  }

  private takenNames(): string[] {
    return this.seen.sheets.filter((facts) => !this.isDraft(facts)).map(({ name }) => name);
  }
}
