import type { Game } from "../../engine/game";
import { say } from "../../engine/message";
import { controls } from "./controls";
import { draw } from "./draw";
import { FORMULAS_SHEET } from "./formulas";
import { restore, save } from "./save";
import { SETTINGS, type Settings, steerersOf } from "./settings";
import { boardSheet } from "./sheets";
import { start, type State } from "./state";
import { status } from "./status";
import { step } from "./step";

const hasFormula = (settings: Settings): boolean => steerersOf(settings).includes("formula");

/** Two to four snakes that move at once, by Battlesnake's standard rules. Read board.ts, then rules.ts, then step.ts. */
export const duel: Game<Settings, State> = {
  id: "duel",
  rulesVersion: 1,
  aim: say("Be the last snake left. Eat to stay alive, and to be the longer when heads meet."),
  settings: SETTINGS,
  traits: (settings) => ({
    steering: steerersOf(settings).includes("keys") ? "keys" : "pilot",
    record: "score",
    lockstep: true,
    preparedByPanel: hasFormula(settings),
  }),
  controls,
  sheets: (settings, look) => [boardSheet(settings, look), ...(hasFormula(settings) ? [FORMULAS_SHEET] : [])],
  start,
  step,
  tickLength: ({ settings }) => settings.speed,
  // A formula may have been rewritten, so whatever it answered before no longer counts.
  resume: (state) => ({ ...state, answers: undefined, notice: undefined }),
  draw,
  status,
  save,
  restore,
};
