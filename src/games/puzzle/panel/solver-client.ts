import { Problem, say } from "../../../engine/message";
import type { Board } from "../board";
import type { Report } from "../solver/solution";
import type { Reply } from "./solver-worker";

/** A worker that has answered is kept, and with it the tables that it built. */
let idleWorker: Worker | undefined;

/**
 * Solves a board off the pane's thread: Excel restarts an add-in that keeps it busy for five seconds.
 * Gives undefined once `signal` is aborted.
 */
export function solveInWorker(
  board: Board,
  report: Report,
  signal: AbortSignal,
): Promise<readonly number[] | undefined> {
  return new Promise((resolve, reject) => {
    const worker = idleWorker ?? new Worker(new URL("./solver-worker.ts", import.meta.url));
    idleWorker = undefined;

    // A worker that is searching reads no messages, so the only way to stop it is to end it.
    const cancel = (): void => {
      worker.onmessage = null;
      worker.terminate();
      resolve(undefined);
    };
    signal.addEventListener("abort", cancel);
    worker.onerror = () => {
      worker.terminate();
      reject(new Problem(say("The solver could not run. Check your connection, then try again.")));
    };
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if ("progress" in data) return report(data.progress);
      signal.removeEventListener("abort", cancel);
      idleWorker = worker;
      resolve(data.tiles);
    };
    worker.postMessage(board);
  });
}
