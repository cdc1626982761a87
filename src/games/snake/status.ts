import type { Mark, Status } from "../../engine/game";
import { say } from "../../engine/message";
import { lengthOf } from "./ring";
import type { State } from "./state";

export function status(state: State): Status {
  const { settings, score, bonus, steps, outcome, problem, notice } = state;
  const marks: Mark[] = [];
  if (settings.pilot !== "off") marks.push("pilot");
  if (state.edited) marks.push("edited");
  return {
    figures: [
      { label: say("Score"), value: score },
      { label: say("Bonus"), value: bonus },
      { label: say("Length"), value: lengthOf(state.ring) },
    ],
    score,
    moves: steps,
    seconds: (steps * settings.speed) / 1000,
    marks,
    outcome,
    problem: outcome ? undefined : problem,
    notice,
  };
}
