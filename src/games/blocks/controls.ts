import type { Control } from "../../engine/game";
import { say } from "../../engine/message";
import type { Settings } from "./settings";

/** All that a player or the pilot can do to a piece. Each is also the id of a control. */
export const MOVES = ["left", "right", "down", "drop", "turn", "turnBack", "hold"] as const;
export type Move = (typeof MOVES)[number];

type MoveControl = Control & { readonly id: Move };

const COMMON: readonly MoveControl[] = [
  { id: "left", label: say("Left"), keys: ["ArrowLeft", "KeyA"], button: { symbol: "←", row: 2, column: 1 } },
  {
    id: "right",
    label: say("Right"),
    keys: ["ArrowRight", "KeyD"],
    button: { symbol: "→", row: 2, column: 3 },
  },
  {
    id: "down",
    label: say("Soft drop"),
    keys: ["ArrowDown", "KeyS"],
    button: { symbol: "↓", row: 2, column: 2 },
  },
  {
    id: "drop",
    label: say("Hard drop"),
    keys: ["Space", "KeyJ"],
    button: { symbol: "⇊", row: 2, column: 4 },
  },
  {
    id: "turn",
    label: say("Turn"),
    keys: ["ArrowUp", "KeyX", "KeyW"],
    button: { symbol: "↻", row: 1, column: 2 },
  },
];

const MODERN: readonly MoveControl[] = [
  ...COMMON,
  { id: "turnBack", label: say("Turn back"), keys: ["KeyZ"], button: { symbol: "↺", row: 1, column: 1 } },
  { id: "hold", label: say("Hold"), keys: ["KeyC"], button: { symbol: "⇄", row: 1, column: 4 } },
];

export function controls(settings: Settings): readonly MoveControl[] {
  if (settings.pilot === "auto") return [];
  return settings.rules === "modern" ? MODERN : COMMON;
}
