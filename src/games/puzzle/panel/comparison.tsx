import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Message, say } from "../../../engine/message";
import type { Solution } from "../solver/solution";
import type { State } from "../state";
import type { PuzzleProps } from "./props";
import { useSolution } from "./use-solution";

/** After a win: the game's moves beside the solver's, from the same deal. */
export function Comparison({ won, report, t }: PuzzleProps & { readonly won: State }): JSX.Element {
  const [best, setBest] = useState<Solution>();
  useSolution(won.dealt, setBest, report);
  const { moves } = won.history;
  const made = won.marks.includes("pilot")
    ? say("Moves, with the solver’s: {moves}.", { moves })
    : say("Your moves: {moves}.", { moves });
  return <>{[made, ...(best ? [describe(best)] : [])].map(t).join(" ")}</>;
}

function describe({ tiles, proven }: Solution): Message {
  return proven
    ? say("Shortest possible: {moves}.", { moves: tiles.length })
    : say("The solver’s best: {moves}, not proven shortest.", { moves: tiles.length });
}
