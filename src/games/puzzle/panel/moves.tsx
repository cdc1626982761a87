import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Message, say } from "../../../engine/message";
import { type Board, goal, isSolved } from "../board";
import type { State } from "../state";
import { hint } from "../status";
import { Comparison } from "./comparison";
import type { PuzzleProps } from "./props";
import { useSolution } from "./use-solution";

interface Request {
  readonly name: "hint" | "solve";
  readonly board: Board;
}

/** Solving this builds the solver's largest tables, so that the first hint does not wait for them. */
const WARM_UP = goal(4);

/** Undo, redo and restart, and the two kinds of help. All that changes lies below the buttons, so they stay put. */
export function Moves(props: PuzzleProps): JSX.Element {
  const { state, phase, send, report, t } = props;
  const live = phase === "running" ? state : undefined;
  const history = live?.history;
  const command = (name: string, numbers?: readonly number[]): void =>
    send({ kind: "command", name, numbers });

  // A request lapses when the player moves or pauses.
  const [request, setRequest] = useState<Request>();
  const waiting = request?.board === history?.board ? request : undefined;
  const forget = (): void => setRequest(undefined);
  useEffect(() => setRequest(waiting), [waiting]);
  useSolution(history?.board.length === WARM_UP.length ? WARM_UP : undefined);
  useSolution(
    waiting?.board,
    ({ tiles, proven }) => {
      forget();
      command(proven ? `${waiting!.name} shortest` : waiting!.name, tiles);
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
        {button(say("Hint"), canAsk, () => ask("hint"))}
        {button(say("Solve"), canAsk, () => ask("solve"))}
      </div>
      <div class="puzzle-advice">
        <p class="hint" role="status">
          {state && isSolved(state.history.board) ? (
            <Comparison key={state.dealt.join()} {...props} won={state} />
          ) : (
            (waiting ? [say("Thinking…")] : advice(live)).map(t).join(" ")
          )}
        </p>
        {isSolving && button(say("Stop solving"), true, () => command("stop"))}
      </div>
    </div>
  );
}

function advice(state: State | undefined): Message[] {
  if (!state?.help) {
    return [say("The clock runs on through Undo and Restart. A game with Hint or Solve sets no record.")];
  }
  const proof = state.proven
    ? say("This way is proven shortest.")
    : say("This way is good, but not proven shortest.");
  const tip = hint(state);
  return tip ? [tip, say("Moves to go: {moves}.", { moves: state.solution.length }), proof] : [proof];
}
