import { ARROWS } from "../../engine/arrows";
import type { Game } from "../../engine/game";
import { say } from "../../engine/message";
import { draw } from "./draw";
import { restore, save } from "./save";
import { type Settings, settings } from "./settings";
import { reads, sheets } from "./sheets";
import { resume, start } from "./start";
import type { State } from "./state";
import { status } from "./status";
import { step } from "./step";

/**
 * Snake as in G. Floria and A. Terzaghi, "Giocare e vincere con Excel" (2006), which these files call the
 * book. To learn how it works, read state.ts, then step.ts, then draw.ts.
 */
export const snake: Game<Settings, State> = {
  id: "snake",
  rulesVersion: 1,
  aim: say("Steer the snake to the blue food, and keep clear of the walls and your own tail."),
  settings,
  traits: ({ pilot }) => ({ steering: pilot === "off" ? "keys" : "pilot", record: "score", lockstep: true }),
  controls: ({ pilot }) => (pilot === "off" ? ARROWS : []),
  sheets,
  reads,
  start,
  step,
  tickLength: (state) => state.settings.speed,
  resume,
  draw,
  status,
  save,
  restore,
};
