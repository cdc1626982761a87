import { Interruption, type Diagnosis } from "../diagnosis";
import { explain } from "../runner/explain";
import { runJob } from "./engine";
import type { Answer, FromWorker, ToWorker } from "./messages";

const tell = (message: FromWorker): void => postMessage(message);
let waiting: ((answer: Answer) => void) | undefined;

onmessage = ({ data }: MessageEvent<ToWorker>) => {
  if ("answer" in data) return waiting?.(data.answer);
  runJob(data.job, {
    tell,
    request: (steps) =>
      new Promise((resolve) => {
        waiting = resolve;
        tell({ kind: "request", steps });
      }),
  }).then(
    () => tell({ kind: "end" }),
    (error: unknown) => tell({ kind: "end", fault: faultOf(error) }),
  );
};

function faultOf(error: unknown): Diagnosis {
  if (error instanceof Interruption) return error.fault;
  // The engine runs on the browser's stack, and is suspended into a store of a fixed size. Either can fill.
  if (error instanceof RangeError || error instanceof WebAssembly.RuntimeError) {
    const text = "The script's functions call each other too deeply. Does one keep calling itself?";
    return { text, detail: String(error), code: "depth" };
  }
  return explain(error);
}
