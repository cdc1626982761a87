import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { say } from "../../../engine/message";
import { sizeOf } from "../board";
import { LARGEST_PROVEN_SIZE } from "../solver/solution";
import type { State } from "../state";
import type { PuzzleProps } from "./props";
import { SolverProgress } from "./solver-progress";
import { useSolution } from "./use-solution";

/** After a win: the player's moves beside the solver's, from the same deal. */
export function Comparison({ won, report, t }: PuzzleProps & { readonly won: State }): JSX.Element {
  const [shortest, setShortest] = useState<number | "unknown">();
  const giveUp = (): void => setShortest("unknown");
  const progress = useSolution(
    shortest === undefined ? won.dealt : undefined,
    (tiles) => setShortest(tiles.length),
    (problem) => {
      giveUp();
      report(problem);
    },
  );
  const { moves } = won.history;
  const isProven = sizeOf(won.dealt) <= LARGEST_PROVEN_SIZE;

  return (
    <div class="notice stack">
      <div role="status">
        {typeof shortest !== "number"
          ? t(say("Your moves: {moves}.", { moves }))
          : isProven
            ? t(say("Your moves: {moves}. Shortest possible: {shortest}.", { moves, shortest }))
            : t(
                say("Your moves: {moves}. The solver’s: {shortest}, not proven shortest.", {
                  moves,
                  shortest,
                }),
              )}
      </div>
      {shortest === undefined && <SolverProgress progress={progress} onCancel={giveUp} t={t} />}
    </div>
  );
}
