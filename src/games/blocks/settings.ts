import { say } from "../../engine/message";
import type { Setting, SettingValues } from "../../engine/settings";

export type Settings = {
  rules: "modern" | "article";
  mode: "endless" | "sprint";
  level: number;
  guide: "off" | "on";
  width: number;
  height: number;
  delay: number;
  repeat: number;
  soft: number;
  pilot: "off" | "auto";
};

/** Any wider, and the coming pieces would run into the table in column Y. */
export const WIDEST = 14;
export const TALLEST = 30;
export const SPRINT_ROWS = 40;
export const FASTEST_LEVEL = 20;

const modern = (chosen: SettingValues): boolean => chosen.rules === "modern";
const byHand = (chosen: SettingValues): boolean => chosen.pilot === "off";

export const settings: readonly Setting[] = [
  {
    kind: "choice",
    key: "rules",
    label: say("Rules"),
    choices: [
      { value: "modern", label: say("Modern") },
      { value: "article", label: say("Classic") },
    ],
    default: "modern",
  },
  {
    kind: "choice",
    key: "mode",
    label: say("Mode"),
    choices: [
      { value: "endless", label: say("Endless") },
      { value: "sprint", label: say("Sprint to {rows} rows", { rows: SPRINT_ROWS }) },
    ],
    default: "endless",
    applies: modern,
  },
  {
    kind: "number",
    key: "level",
    label: say("First level"),
    least: 1,
    most: FASTEST_LEVEL,
    default: 1,
    applies: modern,
  },
  {
    kind: "choice",
    key: "guide",
    label: say("Landing guide"),
    choices: [
      { value: "off", label: say("Off") },
      { value: "on", label: say("On") },
    ],
    default: "on",
    applies: modern,
  },
  { kind: "number", key: "width", label: say("Well width"), least: 4, most: WIDEST, default: 10 },
  { kind: "number", key: "height", label: say("Well height"), least: 10, most: TALLEST, default: 20 },
  {
    kind: "number",
    key: "delay",
    label: say("Repeat after (ms)"),
    least: 50,
    most: 500,
    default: 170,
    applies: byHand,
    personal: true,
  },
  {
    kind: "number",
    key: "repeat",
    label: say("Repeat every (ms)"),
    least: 0,
    most: 200,
    default: 30,
    applies: byHand,
    personal: true,
  },
  {
    kind: "number",
    key: "soft",
    label: say("Soft drop (ms a row)"),
    least: 0,
    most: 200,
    default: 30,
    applies: byHand,
    personal: true,
  },
  {
    kind: "choice",
    key: "pilot",
    label: say("Pilot"),
    choices: [
      { value: "off", label: say("Off") },
      { value: "auto", label: say("Automatic") },
    ],
    default: "off",
  },
];
