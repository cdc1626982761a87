import type { Game } from "../../engine/game";
import { say } from "../../engine/message";
import { controls } from "./controls";
import { draw } from "./draw";
import { restore, save } from "./save";
import { type Settings, settings } from "./settings";
import { board } from "./sheets";
import { rulesOf, start, type State } from "./state";
import { status } from "./status";
import { step, tickLength } from "./step";
import { readTable, TABLE_READS } from "./table";

export const blocks: Game<Settings, State> = {
  id: "blocks",
  rulesVersion: 1,
  aim: say("Fit the falling pieces into full rows before the well fills up."),
  settings,

  traits: ({ pilot, mode }) => ({
    steering: pilot === "auto" ? "pilot" : "keys",
    record: mode === "sprint" ? "seconds" : "score",
  }),
  controls,
  sheets: (chosen, look) => [board(chosen, look)],
  reads: ({ rules }, moment) => (rules === "article" && moment === "start" ? TABLE_READS : {}),

  start: (chosen, seed, readings) =>
    start(rulesOf(chosen, chosen.rules === "article" ? readTable(readings, chosen.width) : null), seed),
  step,
  tickLength,
  draw,
  status,
  save,
  restore: (chosen, _seed, saved) => restore(chosen, saved),
};
