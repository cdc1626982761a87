import { area } from "../engine/grid";
import { Picture } from "./picture";
import type { Diagnosis } from "./runner/explain";
import type { Program } from "./runner/program";
import { nextTurn } from "./runner/watchdog";
import type { SheetNames } from "./sheets";

/** A program that has sent this many requests without waiting for a timer is taken never to wait. */
const MOST_REQUESTS_A_FRAME = 60;
const MOST_TIMERS_A_FRAME = 50;

/** Excel's events are reported to come as much as three seconds late. */
const EVENT_PATIENCE = 4000;

/** Ends a check early, with what went wrong in the program. */
export class Interruption extends Error {
  constructor(readonly fault: Diagnosis) {
    super(fault.text);
  }
}

export interface Examination {
  readonly names: SheetNames;
  /** The run that the learner last started. */
  readonly program: Program;
  /** Wipes the sheets, and starts the same code again with its timers held. */
  readonly restart: () => Promise<Program>;
  /** Aborted by Stop. */
  readonly signal: AbortSignal;
}

/** All that a check can do: look at the sheets, count requests, and work the program's timers and keys. */
export class Examiner {
  program: Program;

  constructor(private readonly examination: Examination) {
    this.program = examination.program;
  }

  /** One `Excel.run` of the check's own, which is not counted among the program's requests. */
  async onSheet<Result>(
    batch: (sheet: Excel.Worksheet, context: Excel.RequestContext) => Promise<Result>,
    which: keyof SheetNames = "SHEET",
  ): Promise<Result> {
    this.examination.signal.throwIfAborted();
    const name = this.examination.names[which] ?? "";
    return Excel.run((context) => batch(context.workbook.worksheets.getItem(name), context));
  }

  values(address: string, which?: keyof SheetNames): Promise<unknown[][]> {
    return this.onSheet(async (sheet, context) => {
      const range = sheet.getRange(address).untrack().load("values");
      await context.sync();
      return range.values;
    }, which);
  }

  /** The board and a margin, where a stray fill would be. */
  picture(address = "A1:N14"): Promise<Picture> {
    return this.onSheet(async (sheet, context) => {
      const range = sheet.getRange(address).untrack();
      const cells = range.getCellProperties({ format: { fill: { color: true } } });
      await context.sync();
      const colours = cells.value.flat().map((cell) => (cell.format?.fill?.color || "#FFFFFF").toUpperCase());
      return new Picture(area(address), colours);
    });
  }

  /** Starts the program again, and lets it run until it first waits. */
  async restart(): Promise<void> {
    this.program = await this.examination.restart();
    await this.rest();
  }

  /** Presses `key`, if given, and lets time pass until the program has painted again or has ended. */
  async frame(key?: string): Promise<void> {
    const { listeners, timers, requests } = this.program;
    const sent = requests.sent;
    if (key) listeners.press(key);
    for (let rung = 0; rung < MOST_TIMERS_A_FRAME; rung++) {
      const rang = timers.ringNext();
      await this.rest();
      if (!rang || requests.sent > sent) return;
    }
  }

  /** Fails the next frame's request with one of Excel's error codes, and says if the program lived. */
  async survives(code: string): Promise<boolean> {
    this.program.requests.refusal = code;
    try {
      await this.frame();
    } catch (error) {
      if (!(error instanceof Interruption) || error.fault.code !== code) throw error;
    }
    return this.program.running;
  }

  /** Waits for what an event should bring about, and says whether it came. */
  async eventually(test: () => Promise<boolean>): Promise<boolean> {
    for (let waited = 0; waited < EVENT_PATIENCE; waited += 100) {
      const before = this.program.requests.sent;
      await new Promise((resolve) => setTimeout(resolve, 100));
      await this.rest();
      if ((waited === 0 || this.program.requests.sent > before) && (await test())) return true;
    }
    return test();
  }

  /** Waits until the program has nothing to do but wait for a timer, a key or an event. */
  private async rest(): Promise<void> {
    const { requests } = this.program;
    const sent = requests.sent;
    do {
      await requests.answered();
      await nextTurn();
      this.examination.signal.throwIfAborted();
      if (this.program.fault) throw new Interruption(this.program.fault);
      if (requests.sent > sent + MOST_REQUESTS_A_FRAME) {
        const text =
          `Your program sent more than ${MOST_REQUESTS_A_FRAME} requests without a pause. ` +
          "Paint each frame in one request, and wait between frames with `await pause(…)`.";
        throw new Interruption({ text });
      }
    } while (requests.waiting > 0);
  }
}
