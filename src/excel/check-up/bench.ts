import { area } from "../../engine/grid";
import type { Message } from "../../engine/message";
import type { Reading } from "../../engine/sheet-plan";
import type { Timers } from "../../engine/timers";
import type { Stroke } from "../painter/stroke";
import { queueRead } from "../reading";

/** Something that only a person can tell or do. */
export interface Prompt {
  readonly text: Message;
  /** Buttons, by the answer that each gives. */
  readonly answers?: Readonly<Record<string, Message>>;
  /** A key that answers too, with its own name, such as "ArrowRight". */
  readonly key?: string;
}

/** What a check works with. */
export interface Bench {
  readonly timers: Timers;
  /** One batch on the scratch sheet. */
  send<Result = void>(
    work: (sheet: Excel.Worksheet, context: Excel.RequestContext) => (() => Result) | void,
  ): Promise<Result>;
  /** A frame on the scratch sheet, sent as a game's is. */
  paint(strokes: readonly Stroke[]): Promise<void>;
  /** Activates the sheet that the user was on, or another if that was a chart sheet. */
  readonly goBack: (context: Excel.RequestContext) => void;
  /** Waits for the person's answer, or for `otherwise`. Throws `Skipped` if they give none. */
  ask(prompt: Prompt, otherwise?: Promise<string>): Promise<string>;
}

/** A check that could not be made. It has neither passed nor failed. */
export class Skipped extends Error {}

/** One thing that we assume of Excel. It gives what it found, and throws if the assumption is wrong. */
export interface Check {
  readonly title: string;
  readonly run: (bench: Bench) => Promise<string>;
}

export function expectSame(found: unknown, expected: unknown): string {
  const [was, wanted] = [JSON.stringify(found), JSON.stringify(expected)];
  if (was !== wanted) throw new Error(`expected ${wanted}, found ${was}`);
  return "as assumed";
}

export function read(bench: Bench, address: string): Promise<Reading> {
  return bench.send((sheet) =>
    queueRead(sheet, { sheet: "", area: area(address), what: ["fills", "values"] }),
  );
}

/** The median time of a few frames, one after another. */
export async function timed(bench: Bench, frame: (turn: number) => Stroke[]): Promise<string> {
  const times: number[] = [];
  for (let turn = 0; turn < 5; turn++) {
    const began = bench.timers.now();
    await bench.paint(frame(turn));
    times.push(bench.timers.now() - began);
  }
  const [, , median = 0, , slowest = 0] = times.sort((one, other) => one - other);
  return `${median.toFixed(0)} ms, slowest of five ${slowest.toFixed(0)} ms`;
}
