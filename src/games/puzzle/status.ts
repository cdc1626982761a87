import type { Outcome, Status } from "../../engine/game";
import { type Message, say } from "../../engine/message";
import { directionOf, isSolved, tilesInPlace } from "./board";
import type { State } from "./state";

export function status(state: State): Status {
  const { board, moves } = state.history;
  const seconds = Math.floor(state.milliseconds / 1000);
  return {
    figures: [
      { label: say("Moves"), value: moves },
      { label: say("Seconds"), value: seconds },
      { label: say("In place"), value: `${tilesInPlace(board)}/${board.length - 1}` },
    ],
    score: tilesInPlace(board),
    moves,
    seconds,
    marks: state.marks,
    outcome: outcome(state),
    notice: lookalikeWarning(state),
  };
}

function outcome(state: State): Outcome | undefined {
  if (isSolved(state.history.board)) {
    const cause = state.marks.includes("pilot")
      ? say("Solved with the solver’s help.")
      : say("Solved! Every tile is in its place.");
    return { ending: "won", cause };
  }
  return state.quit ? { ending: "quit", cause: say("You left the puzzle unsolved.") } : undefined;
}

export function hintedTile(state: State): number | undefined {
  return state.help?.kind === "hint" ? state.solution[0] : undefined;
}

export function hint(state: State): Message | undefined {
  const tile = hintedTile(state);
  const direction = tile && directionOf(state.history.board, tile);
  if (!direction) return undefined;
  if (state.settings.numbers === "off") {
    return {
      left: say("Hint: slide the marked tile left."),
      right: say("Hint: slide the marked tile right."),
      up: say("Hint: slide the marked tile up."),
      down: say("Hint: slide the marked tile down."),
    }[direction];
  }
  return {
    left: say("Hint: slide tile {tile} left.", { tile }),
    right: say("Hint: slide tile {tile} right.", { tile }),
    up: say("Hint: slide tile {tile} up.", { tile }),
    down: say("Hint: slide tile {tile} down.", { tile }),
  }[direction];
}

function lookalikeWarning({ mosaic, settings }: State): Message | undefined {
  if (!mosaic?.hasLookalikes || settings.numbers === "on") return undefined;
  return say("Some tiles of this picture look the same. Turn the numbers on to tell them apart.");
}
