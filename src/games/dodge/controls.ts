import type { Control } from "../../engine/game";
import { say } from "../../engine/message";

export const CONTROLS: readonly Control[] = [
  { id: "up", label: say("Up"), keys: ["ArrowUp", "KeyW"], button: { symbol: "↑", row: 1, column: 2 } },
  { id: "left", label: say("Left"), keys: ["ArrowLeft", "KeyA"], button: { symbol: "←", row: 2, column: 1 } },
  { id: "down", label: say("Down"), keys: ["ArrowDown", "KeyS"], button: { symbol: "↓", row: 2, column: 2 } },
  {
    id: "right",
    label: say("Right"),
    keys: ["ArrowRight", "KeyD"],
    button: { symbol: "→", row: 2, column: 3 },
  },
];
