import type { JSX } from "preact";
import { type Message, say, type Translate } from "../../../engine/message";
import type { Progress } from "../solver/solution";

interface Props {
  readonly progress: Progress | undefined;
  readonly onCancel: () => void;
  readonly t: Translate;
}

export function SolverProgress({ progress, onCancel, t }: Props): JSX.Element {
  const label = t(say("Solver’s progress"));
  return (
    <div class="puzzle-progress">
      {/* Nobody knows how long a search for the shortest will take, so its bar has no value. */}
      {progress && "fraction" in progress ? (
        <progress key="known" aria-label={label} value={progress.fraction} />
      ) : (
        <progress key="unknown" aria-label={label} />
      )}
      <button type="button" onClick={onCancel}>
        {t(say("Cancel"))}
      </button>
      <p class="hint">{t(describe(progress))}</p>
    </div>
  );
}

function describe(progress: Progress | undefined): Message {
  switch (progress?.doing) {
    case "tables":
      return say("Building the solver’s tables…");
    case "searching":
      return say("Looking for a solution of {moves} moves…", { moves: progress.moves });
    case "placing":
      return say("Placing the tiles, line by line…");
    default:
      return say("Starting the solver…");
  }
}
