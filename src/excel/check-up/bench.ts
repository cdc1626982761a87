import type { Timers } from "../../engine/timers";

/** What a check works with. */
export interface Bench {
  readonly timers: Timers;
  /** One batch on the scratch sheet. */
  send<Result = void>(
    work: (sheet: Excel.Worksheet, context: Excel.RequestContext) => (() => Result) | void,
  ): Promise<Result>;
  /** Activates the sheet that the user was on. */
  readonly goBack: (context: Excel.RequestContext) => void;
}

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

/** The median time of a few batches, one after another. */
export async function timed(
  bench: Bench,
  work: (sheet: Excel.Worksheet, turn: number) => void,
): Promise<string> {
  const times: number[] = [];
  for (let turn = 0; turn < 5; turn++) {
    const began = bench.timers.now();
    await bench.send((sheet) => work(sheet, turn));
    times.push(bench.timers.now() - began);
  }
  const [, , median = 0, , slowest = 0] = times.sort((one, other) => one - other);
  return `${median.toFixed(0)} ms, slowest of five ${slowest.toFixed(0)} ms`;
}
