import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Message, say } from "../../../engine/message";
import type { Board } from "../board";
import { boardSize } from "../settings";
import { LARGEST_PROVEN_SIZE } from "../solver/solution";
import type { PuzzleProps } from "./props";
import { SolverProgress } from "./solver-progress";
import { useSolution } from "./use-solution";

interface Request {
  readonly name: "hint" | "solve";
  readonly board: Board;
}

/** Undo, redo and restart, and the two kinds of help. */
export function Moves({ state, settings, phase, send, report, t }: PuzzleProps): JSX.Element {
  const live = phase === "running" ? state : undefined;
  const history = live?.history;
  const command = (name: string, numbers?: readonly number[]): void =>
    send({ kind: "command", name, numbers });

  // A request lapses when the player moves or pauses.
  const [request, setRequest] = useState<Request>();
  const waiting = request?.board === history?.board ? request : undefined;
  const forget = (): void => setRequest(undefined);
  useEffect(() => setRequest(waiting), [waiting]);
  const progress = useSolution(
    waiting?.board,
    (tiles) => {
      forget();
      command(waiting!.name, tiles);
    },
    (problem) => {
      forget();
      report(problem);
    },
  );
  const ask = (name: Request["name"]): void => {
    if (live!.solution.length > 0) command(name);
    else setRequest({ name, board: live!.history.board });
  };

  // A button that is truly disabled while it has the focus drops it, and the arrow keys with it.
  const button = (label: Message, isUsable: unknown, act: () => void): JSX.Element => (
    <button type="button" disabled={!live} aria-disabled={!isUsable} onClick={isUsable ? act : undefined}>
      {t(label)}
    </button>
  );
  const isSolving = live?.help?.kind === "solve";
  const canAsk = live && !waiting && !isSolving;

  return (
    <div class="stack">
      <div class="row puzzle-buttons">
        {button(say("Undo"), history?.done.length, () => command("undo"))}
        {button(say("Redo"), history?.undone.length, () => command("redo"))}
        {button(say("Restart"), history?.moves, () => command("restart"))}
      </div>
      <div class="row puzzle-buttons">
        {button(say("Hint"), canAsk, () => ask("hint"))}
        {isSolving
          ? button(say("Stop solving"), true, () => command("stop"))
          : button(say("Solve"), canAsk, () => ask("solve"))}
      </div>
      {waiting && <SolverProgress progress={progress} onCancel={forget} t={t} />}
      <p class="hint">
        {t(say("The clock runs on through Undo and Restart. A game with Hint or Solve sets no record."))}{" "}
        {boardSize(settings) > LARGEST_PROVEN_SIZE &&
          t(say("From 5 × 5 up, solutions are short but not proven shortest."))}
      </p>
    </div>
  );
}
