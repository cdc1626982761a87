import { ARROWS } from "../../engine/arrows";
import type { Game } from "../../engine/game";
import { say } from "../../engine/message";
import { TICKS_A_SECOND } from "./arena";
import { draw } from "./draw";
import { reads, restore, save } from "./save";
import { SETTINGS, type Settings } from "./settings";
import { sheets } from "./sheets";
import { checkpointOf, start, type State, stateAt } from "./state";
import { status } from "./status";
import { step } from "./step";

export const dodge: Game<Settings, State> = {
  id: "dodge",
  rulesVersion: 1,
  aim: say("Keep clear of the balls: every bounce scores a point, and one touch ends the game."),
  settings: SETTINGS,
  traits: () => ({ steering: "keys", record: "score" }),
  controls: () => ARROWS,
  sheets: (_settings, look) => sheets(look),
  reads,
  start,
  step,
  tickLength: () => 1000 / TICKS_A_SECOND,
  // The pause was saved exactly, so an older checkpoint must not take its place. A pending tap is dropped.
  resume: (state) => stateAt(state.settings, state.swarm, checkpointOf(state)),
  draw,
  status,
  save,
  restore,
};
