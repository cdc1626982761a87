import { rangeOf } from "../batches";
import type { Bench, Check } from "./bench";

const EVENT_WAIT = 4000;

type Listen = (
  sheets: Excel.WorksheetCollection,
  handler: () => Promise<void>,
) => OfficeExtension.EventHandlerResult<unknown>;

/** A click is the one event that code cannot cause, so only a game of Puzzle can try that. */
export const EVENT_CHECKS: readonly Check[] = [
  {
    title: "Selecting a cell raises an event",
    run: (bench) =>
      hear(
        bench,
        (sheets, handler) => sheets.onSelectionChanged.add(handler),
        (sheet) => rangeOf(sheet, "L2").select(),
      ),
  },
  {
    title: "Changing a cell raises an event",
    run: (bench) =>
      hear(
        bench,
        (sheets, handler) => sheets.onChanged.add(handler),
        (sheet) => void (rangeOf(sheet, "L1").values = [[1]]),
      ),
  },
];

async function hear(bench: Bench, listen: Listen, cause: (sheet: Excel.Worksheet) => void): Promise<string> {
  let settle: (heard: boolean) => void = () => undefined;
  const heard = new Promise<boolean>((resolve) => (settle = resolve));
  const handler = await bench.send((_, { workbook }) => {
    const added = listen(workbook.worksheets, () => Promise.resolve(settle(true)));
    return () => added;
  });

  const began = bench.timers.now();
  const stopWaiting = bench.timers.after(EVENT_WAIT, () => settle(false));
  try {
    await bench.send(cause);
    if (!(await heard)) throw new Error(`no event within ${EVENT_WAIT} ms`);
    return `after ${(bench.timers.now() - began).toFixed(0)} ms`;
  } finally {
    stopWaiting();
    // A handler can be removed only through the context that added it.
    await Excel.run(handler.context, () => Promise.resolve(handler.remove()));
  }
}
