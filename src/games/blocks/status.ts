import type { Mark, Outcome, Status } from "../../engine/game";
import { say } from "../../engine/message";
import { levelOf } from "./scoring";
import { SPRINT_ROWS } from "./settings";
import { type Ending, soFar, type State } from "./state";
import { isEdited } from "./table";

const OUTCOMES: Readonly<Record<Ending, Outcome>> = {
  blockOut: { ending: "lost", cause: say("There was no room for the next piece.") },
  lockOut: { ending: "lost", cause: say("A piece came to rest above the well.") },
  finished: { ending: "won", cause: say("You cleared {rows} rows.", { rows: SPRINT_ROWS }) },
  quit: { ending: "quit", cause: say("You ended the game.") },
};

/** The same in the pane and on the sheet. */
export function figuresOf(state: State): Status["figures"] {
  const { score, rows } = soFar(state);
  const common = [
    { label: say("Score"), value: score },
    { label: say("Level"), value: levelOf(state) },
  ];
  return state.settings.mode === "sprint"
    ? [{ label: say("Rows left"), value: Math.max(0, SPRINT_ROWS - rows) }, ...common]
    : [...common, { label: say("Rows"), value: rows }];
}

export function status(state: State): Status {
  const { score, pieces, time } = soFar(state);
  const marks: Mark[] = [];
  if (state.settings.pilot === "auto") marks.push("pilot");
  if (state.table && isEdited(state.table)) marks.push("edited");
  return {
    figures: figuresOf(state),
    score,
    moves: pieces,
    seconds: time / 1000,
    marks,
    ...(state.ending && { outcome: OUTCOMES[state.ending] }),
  };
}
