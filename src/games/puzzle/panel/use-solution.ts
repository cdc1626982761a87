import { useEffect, useState } from "preact/hooks";
import { type Message, Problem, say } from "../../../engine/message";
import type { Board } from "../board";
import type { Progress } from "../solver/solution";
import { solveInWorker } from "./solver-client";

/**
 * Solves `board`, if there is one, and gives the progress so far. The search is cancelled when the board
 * changes or the component goes, so the callbacks only ever hear of the board that they asked about.
 */
export function useSolution(
  board: Board | undefined,
  onSolved: (tiles: readonly number[]) => void,
  onFailed: (problem: Message) => void,
): Progress | undefined {
  const [progress, setProgress] = useState<Progress>();
  useEffect(() => {
    if (!board) return undefined;
    const search = new AbortController();
    setProgress(undefined);
    solveInWorker(board, setProgress, search.signal).then(
      (tiles) => tiles && onSolved(tiles),
      (error) =>
        onFailed(error instanceof Problem ? error.reason : say("The solver cannot run in this pane.")),
    );
    return () => search.abort();
  }, [board]);
  return progress;
}
