import { say } from "../../engine/message";
import type { Setting } from "../../engine/settings";

export type Settings = {
  readonly balls: number;
  readonly speed: "slow" | "normal" | "fast";
  readonly grow: "off" | "on";
};

/** With `grow=on`, each time the score has risen by this much, one more ball comes. */
export const POINTS_FOR_A_BALL = 15;

export const SETTINGS: readonly Setting[] = [
  { kind: "number", key: "balls", label: say("Balls"), least: 1, most: 12, default: 4 },
  {
    kind: "choice",
    key: "speed",
    label: say("Speed"),
    choices: [
      { value: "slow", label: say("Slow") },
      { value: "normal", label: say("Normal") },
      { value: "fast", label: say("Fast") },
    ],
    default: "normal",
  },
  {
    kind: "choice",
    key: "grow",
    label: say("Add a ball every {points} points", { points: POINTS_FOR_A_BALL }),
    choices: [
      { value: "off", label: say("Off") },
      { value: "on", label: say("On") },
    ],
    default: "off",
  },
];
