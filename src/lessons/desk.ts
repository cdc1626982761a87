import { Problem, type Message } from "../engine/message";
import { Examiner, Interruption } from "./examiner";
import type { Lesson } from "./lesson";
import { explain, type Diagnosis } from "./runner/explain";
import { instrument } from "./runner/instrument";
import { Program } from "./runner/program";
import { findSheets, prepareSheets, type OwnSheets } from "./sheets";

const LONGEST_CODE = 50_000;

/** How long a new run waits for Excel to answer the last one, whose writes would land on the fresh sheet. */
const LONGEST_HANDOVER = 3000;

/** How long a check waits for a program that should end by itself. */
const LONGEST_RUN = 15_000;

export type Verdict = Diagnosis & { readonly passed: boolean };

export interface DeskOptions {
  readonly sheets: OwnSheets;
  /** Called whenever there is something new to show. */
  readonly changed: () => void;
  readonly report: (problem: Message | undefined) => void;
}

/** Where one lesson's code is run, stopped and checked. It does one thing at a time: the latest asked. */
export class Desk {
  /** The learner's latest run. */
  program: Program | undefined;
  /** The last run before it that reached its end. */
  earlier: Program | undefined;
  verdict: Verdict | undefined;

  private ran: string | undefined;
  private starting: Promise<void> | undefined;
  private refusal: Diagnosis | undefined;
  /** The run that a check is driving. */
  private driven: Program | undefined;
  private work: { readonly kind: "preparing" | "checking"; readonly controller: AbortController } | undefined;

  constructor(
    private readonly lesson: Lesson,
    private readonly options: DeskOptions,
  ) {}

  get activity(): "idle" | "preparing" | "running" | "checking" {
    return this.work?.kind ?? (this.program?.running ? "running" : "idle");
  }

  /** Why the latest run ended, or never began. */
  get fault(): Diagnosis | undefined {
    return this.refusal ?? this.program?.fault;
  }

  /** Resolves once the code has started. */
  run(code: string): Promise<void> {
    this.starting = this.attempt("preparing", async (signal) => {
      if (this.program && !this.program.running && !this.program.stopped) this.earlier = this.program;
      const stopped = this.stopPrograms();
      this.program = undefined;
      this.ran = code;
      // Code that cannot start leaves the sheet as it is.
      this.refusal = refuse(code);
      if (this.refusal) return;
      await stopped;
      const constants = await prepareSheets(this.lesson, this.options.sheets);
      signal.throwIfAborted();
      this.program = new Program({ constants, changed: this.options.changed });
      this.program.start(code);
    });
    return this.starting;
  }

  /** Judges the latest run. `code` is only compared with what ran: a check never starts anything new. */
  async check(code: string): Promise<void> {
    // With a slow Excel, Check is often pressed while Run is still at work.
    if (this.work?.kind === "preparing") {
      const { signal } = this.work.controller;
      await this.starting;
      if (signal.aborted || !this.program) return;
    }
    return this.attempt("checking", async (signal) => {
      for (let waited = 0; waited < LONGEST_RUN && this.unfinished; waited += 50) {
        await new Promise((resolve) => setTimeout(resolve, 50));
        signal.throwIfAborted();
      }
      const wrong = await this.examine(code, signal);
      signal.throwIfAborted();
      this.verdict = wrong ? { ...wrong, passed: false } : { text: this.lesson.praise, passed: true };
    });
  }

  async stop(): Promise<void> {
    this.work?.controller.abort();
    this.work = undefined;
    const stopped = this.stopPrograms();
    this.options.changed();
    await stopped;
  }

  private get unfinished(): boolean {
    return !this.lesson.live && this.program?.running === true;
  }

  private async examine(code: string, signal: AbortSignal): Promise<Diagnosis | undefined> {
    const { lesson, program, fault } = this;
    if (this.ran !== undefined && this.ran !== code) {
      return { text: "Your code has changed since it ran. Press Run, and then Check." };
    }
    // A live program may have died of something that the learner did on the sheet, so it gets a fresh start.
    if (fault && !(lesson.live && program)) {
      return { text: "Your code did not reach its end, so there is nothing to check yet." };
    }
    if (!program) return { text: "Press Run first. Check looks at what your code did." };
    if (this.unfinished) return { text: "Your code is still running. Let it finish, or press Stop." };

    const restart = async (): Promise<Program> => {
      await this.stopPrograms();
      signal.throwIfAborted();
      const constants = await prepareSheets(lesson, this.options.sheets);
      signal.throwIfAborted();
      this.driven = new Program({ constants, driven: true });
      this.driven.start(code);
      return this.driven;
    };
    const names = await findSheets(lesson, this.options.sheets);
    const examiner = new Examiner({ names, program, restart, signal });
    try {
      const text = await lesson.check(examiner);
      return text === undefined ? undefined : { text };
    } catch (error) {
      if (error instanceof Interruption) return error.fault;
      throw error;
    } finally {
      if (examiner.program !== program) void examiner.program.stop();
    }
  }

  private async attempt(
    kind: "preparing" | "checking",
    task: (signal: AbortSignal) => Promise<void>,
  ): Promise<void> {
    this.work?.controller.abort();
    const controller = new AbortController();
    this.work = { kind, controller };
    this.verdict = undefined;
    this.options.report(undefined);
    this.options.changed();
    try {
      await task(controller.signal);
    } catch (error) {
      if (controller.signal.aborted) return;
      if (error instanceof Problem) return this.options.report(error.reason);
      // Our own request failed, so neither a line nor a command of the learner's is to blame.
      const { code, detail } = explain(error);
      const why = code ? explain({ code, message: "" }).text : "";
      const what =
        kind === "checking" ? "Check could not look at the sheet." : "The sheet could not be made ready.";
      this.verdict = { text: `${what} ${why}`, detail, passed: false };
    } finally {
      if (this.work?.controller === controller) this.work = undefined;
      this.options.changed();
    }
  }

  private stopPrograms(): Promise<void> {
    const stopped = Promise.all([this.program?.stop(), this.driven?.stop()]);
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, LONGEST_HANDOVER);
      void stopped.then(() => {
        clearTimeout(timer);
        resolve();
      });
    });
  }
}

function refuse(code: string): Diagnosis | undefined {
  if (code.length > LONGEST_CODE) {
    return { text: `A lesson's code can have at most ${LONGEST_CODE.toLocaleString("en-GB")} characters.` };
  }
  try {
    instrument(code);
  } catch (error) {
    return explain(error);
  }
}
