import { addressOf } from "../engine/grid";
import { type Message, Problem, say, type Translate } from "../engine/message";
import { SHEET_DELETED } from "../engine/reactions";
import type { Value } from "../engine/scene";
import { type Changes, ExcelProblem, type Inspection, type Screen, type ScreenEvent } from "../engine/screen";
import type { Read, Readings, SheetPlan } from "../engine/sheet-plan";
import type { Timers } from "../engine/timers";
import { Batches, rangeOf } from "./batches";
import { watchWorkbook } from "./events";
import { READ_ONLY, sheetProtected } from "./problems";
import { applyStyles, writeContents } from "./layout";
import { Painter } from "./painter/painter";
import { queueRead } from "./reading";
import { Sheets } from "./sheets";

type Reads = Readonly<Record<string, Read>>;

/** The open workbook, as the screen that the engine paints on. */
export class Workbook implements Screen {
  readonly batches: Batches;
  readonly sheets: Sheets;
  readonly painter: Painter;
  onEvent?: (event: ScreenEvent) => void;

  private watching?: symbol;

  constructor(
    private readonly timers: Timers,
    private readonly translate: Translate,
  ) {
    this.batches = new Batches(timers);
    this.sheets = new Sheets(this.batches, translate);
    this.painter = new Painter(this.batches, this.sheets);
  }

  async peek(plans: readonly SheetPlan[], reads: Reads): Promise<Inspection> {
    await this.sheets.look();
    const damaged = plans.filter((plan) => this.sheets.find(plan)?.shifted).map(({ role }) => role);
    const sound = plans.filter((plan) => this.sheets.find(plan)?.shifted === false);
    return { readings: await this.read(sound, reads), damaged };
  }

  prepare(plans: readonly SheetPlan[], reads: Reads): Promise<Inspection> {
    return this.explaining([], async () => {
      await this.watch();
      const { remade, notice } = await this.sheets.provide(plans, () => this.landed(true));
      for (const plan of plans) {
        const isRead = Object.values(reads).some(({ sheet }) => sheet === plan.role);
        if (isRead && !this.sheets.find(plan)) throw missing(plan);
      }
      // A sheet that was just made has its contents to read, but its screen shows nothing yet.
      const sound = plans.filter(({ role, contents }) => contents ?? !remade.includes(role));
      return { readings: await this.read(sound, reads), damaged: remade, notice };
    });
  }

  layOut(plans: readonly SheetPlan[], wipe: boolean): Promise<void> {
    const work = (context: Excel.RequestContext): void => {
      for (const plan of plans) {
        const facts = this.sheets.find(plan);
        if (!facts || facts.protected || plan.oneOfMany) continue;
        const sheet = this.sheets.get(context, plan.role);
        const isBoard = plan === plans[0];
        if (isBoard) this.bringForward(sheet, plan, wipe);
        // Keys that were meant for the game often end up in a cell of the board.
        if (plan.screen && (wipe || isBoard))
          rangeOf(sheet, addressOf(plan.screen)).clear(wipe ? "All" : "Contents");
        applyStyles(sheet, plan.styles);
        if (wipe && plan.hidden && facts.visible && !this.sheets.seen.structureProtected)
          sheet.visibility = "Hidden";
      }
    };
    return this.explaining(plans, () => this.batches.send(work, () => this.landed(wipe)));
  }

  paint(plans: readonly SheetPlan[], changes: Changes): Promise<Value | undefined> {
    return this.explaining(plans, () =>
      this.painter.paint(plans[0] as SheetPlan, changes, () => this.landed(false)),
    );
  }

  /** Brings a sheet to the front, making it first if that is ours to do. */
  show(plan: SheetPlan): Promise<void> {
    return this.explaining([plan], async () => {
      await this.sheets.provide([plan]);
      if (!this.sheets.find(plan)) throw missing(plan);
      await this.batches.send((context) =>
        this.bringForward(this.sheets.get(context, plan.role), plan, false),
      );
    });
  }

  /** The tab's real name, making the sheet first if it is missing. */
  async nameOf(plan: SheetPlan): Promise<string> {
    await this.sheets.provide([plan]);
    return this.sheets.find(plan)?.name ?? plan.name;
  }

  rewrite(plan: SheetPlan): Promise<void> {
    return this.explaining([plan], async () => {
      const { remade } = await this.sheets.provide([plan]);
      if (remade.length > 0) return;
      await this.batches.send((context) =>
        writeContents(this.sheets.get(context, plan.role), plan.contents ?? {}, this.translate),
      );
    });
  }

  /** Activating a sheet or selecting a cell may take the focus from the pane, so neither is done idly. */
  private bringForward(sheet: Excel.Worksheet, plan: SheetPlan, park: boolean): void {
    const facts = this.sheets.find(plan);
    if (!facts?.visible) sheet.visibility = "Visible";
    if (facts?.id !== this.sheets.seen.activeId) sheet.activate();
    if (park && plan.parking) rangeOf(sheet, addressOf(plan.parking)).select();
  }

  private async read(plans: readonly SheetPlan[], reads: Reads): Promise<Readings> {
    const possible = Object.entries(reads).filter(([, read]) =>
      plans.some(({ role }) => role === read.sheet),
    );
    if (possible.length === 0) return {};
    return this.batches.send((context) => {
      const queued = possible.map(
        ([key, read]) => [key, queueRead(this.sheets.get(context, read.sheet), read)] as const,
      );
      return () => Object.fromEntries(queued.map(([key, collect]) => [key, collect()]));
    });
  }

  /** A failed try may have attached some handlers. Only those of the try that succeeded are heard. */
  private async watch(): Promise<void> {
    if (this.watching) return;
    const attempt = Symbol();
    await watchWorkbook(this.batches, this.sheets, this.timers, (event) => {
      if (this.watching === attempt) this.onEvent?.(event);
    });
    this.watching = attempt;
  }

  private landed(wiped: boolean): void {
    this.onEvent?.({ kind: "landed", wiped });
  }

  /** Excel's error codes often do not say what is wrong. A look at the workbook does. */
  private async explaining<Result>(
    plans: readonly SheetPlan[],
    work: () => Promise<Result>,
  ): Promise<Result> {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof ExcelProblem) || error.kind !== "unexplained") throw error;
      const cause = await this.diagnose(plans).catch(() => undefined);
      throw cause ? new ExcelProblem("refusal", cause) : error;
    }
  }

  private async diagnose(plans: readonly SheetPlan[]): Promise<Message | undefined> {
    const known = plans.flatMap((plan) => (plan.oneOfMany ? [] : (this.sheets.find(plan)?.id ?? [])));
    const { sheets, readOnly } = await this.sheets.look();
    if (readOnly) return READ_ONLY;
    const ours = sheets.filter(({ id }) => known.includes(id));
    if (ours.length < known.length) return SHEET_DELETED;
    const locked = ours.find((facts) => facts.protected);
    return locked && sheetProtected(locked.name);
  }
}

function missing({ name }: SheetPlan): Problem {
  return new Problem(say("This workbook has no game sheet called “{name}”.", { name }));
}
