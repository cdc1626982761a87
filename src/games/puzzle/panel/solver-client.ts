import type { Board } from "../board";
import type { Solution } from "../solver/solution";

/** It is kept, and with it the tables that it built. */
let worker: Worker | undefined;
let last: Promise<unknown> = Promise.resolve();

/**
 * Solves a board off the pane's thread: Excel restarts an add-in that keeps it busy for five seconds. Boards
 * take turns, and one whose `signal` was aborted while it waited is skipped.
 */
export function solveInWorker(board: Board, signal: AbortSignal): Promise<Solution | undefined> {
  const turn = last.then(() => (signal.aborted ? undefined : askWorker(board)));
  last = turn.catch(() => {
    worker?.terminate();
    worker = undefined;
  });
  return turn;
}

function askWorker(board: Board): Promise<Solution> {
  return new Promise((resolve, reject) => {
    worker ??= new Worker(new URL("./solver-worker.ts", import.meta.url));
    worker.onerror = () => reject(new Error("The solver's worker failed"));
    worker.onmessage = ({ data }: MessageEvent<Solution>) => resolve(data);
    worker.postMessage(board);
  });
}
