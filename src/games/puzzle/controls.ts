import type { Control } from "../../engine/game";
import { say } from "../../engine/message";
import type { Direction } from "./board";

/** An arrow names the way that a tile slides into the gap. */
export const controls: readonly (Control & { readonly id: Direction })[] = [
  { id: "up", label: say("Up"), keys: ["ArrowUp"], button: { symbol: "↑", row: 1, column: 2 } },
  { id: "left", label: say("Left"), keys: ["ArrowLeft"], button: { symbol: "←", row: 2, column: 1 } },
  { id: "right", label: say("Right"), keys: ["ArrowRight"], button: { symbol: "→", row: 2, column: 3 } },
  { id: "down", label: say("Down"), keys: ["ArrowDown"], button: { symbol: "↓", row: 2, column: 2 } },
];
