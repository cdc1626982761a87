import { ARROWS } from "../../engine/arrows";
import type { Game } from "../../engine/game";
import { say } from "../../engine/message";
import { draw } from "./draw";
import { PICTURE_READS } from "./picture/stored";
import { restore, save } from "./save";
import { type Settings, settings } from "./settings";
import { sheets } from "./sheets";
import { start, type State } from "./state";
import { status } from "./status";
import { step, tickLength } from "./step";

export const puzzle: Game<Settings, State> = {
  id: "puzzle",
  rulesVersion: 1,
  aim: say("Slide the tiles into order, with the gap last."),
  settings,
  traits: () => ({ steering: "clicks", record: "seconds" }),
  controls: () => ARROWS,
  sheets,
  reads: ({ picture }, moment) => (picture === "own" && moment !== "resume" ? PICTURE_READS : {}),
  start,
  step,
  tickLength,
  draw,
  status,
  deal: ({ dealt }) => dealt.join(),
  save,
  restore,
};
