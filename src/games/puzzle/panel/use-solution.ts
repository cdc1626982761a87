import { useEffect } from "preact/hooks";
import { type Message, say } from "../../../engine/message";
import type { Board } from "../board";
import type { Solution } from "../solver/solution";
import { solveInWorker } from "./solver-client";

/**
 * Solves `board`, if there is one. The answer is dropped if the board changes or the component goes, so the
 * callbacks only ever hear of the board that they asked about.
 */
export function useSolution(
  board: Board | undefined,
  onSolved?: (solution: Solution) => void,
  onFailed?: (problem: Message) => void,
): void {
  useEffect(() => {
    if (!board) return undefined;
    const search = new AbortController();
    const { signal } = search;
    solveInWorker(board, signal).then(
      (solution) => solution && !signal.aborted && onSolved?.(solution),
      () =>
        signal.aborted || onFailed?.(say("The solver could not run. Check your connection, then try again.")),
    );
    return () => search.abort();
  }, [board]);
}
