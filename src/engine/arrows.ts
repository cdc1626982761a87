import type { Control } from "./game";
import { say } from "./message";

/** The controls of any game that goes four ways. */
export const ARROWS: readonly (Control & { readonly id: "up" | "left" | "down" | "right" })[] = [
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
