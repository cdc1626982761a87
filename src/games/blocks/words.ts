import { type Message, say } from "../../engine/message";
import { SPRINT_ROWS } from "./settings";
import { type Feat, soFar, type State } from "./state";
import { outcomeOf } from "./status";

/** How long praise stays beside the well, in milliseconds. */
const PRAISE_TIME = 2000;

/** By rows cleared. */
const CLEARS = [undefined, say("Single"), say("Double"), say("Triple"), say("Four rows!")];
const SPINS = { none: undefined, mini: say("Mini T-spin"), full: say("T-spin") };

/** The line under the well. */
export function headline(state: State): Message {
  const { settings, ending } = state;
  if (ending === "finished") return outcomeOf(state)!.cause;
  if (ending) return say("Game over. Score: {score}", { score: soFar(state).score });
  if (settings.pilot === "auto") return say("The pilot is playing");
  if (settings.rules === "article") return say("Classic");
  return settings.mode === "sprint" ? say("Sprint to {rows} rows", { rows: SPRINT_ROWS }) : say("Endless");
}

/** The lines of text beside the well: five at most. */
export function wordsFor(state: State): Message[] {
  if (state.ending) return [state.ending === "finished" ? say("Finished!") : say("Game over")];
  const { lastFeat, time } = soFar(state);
  return lastFeat && !state.table && time - lastFeat.time < PRAISE_TIME ? praise(lastFeat) : [];
}

function praise({ rows, spin, combo, backToBack, perfect }: Feat): Message[] {
  const plainSingle = rows === 1 && spin === "none";
  return [
    backToBack ? say("Back to back") : undefined,
    SPINS[spin],
    plainSingle ? undefined : CLEARS[rows],
    combo > 0 ? say("Combo {combo}", { combo }) : undefined,
    perfect ? say("All clear!") : undefined,
  ].filter((word) => word !== undefined);
}
