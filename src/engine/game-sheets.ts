import type { Look } from "./game";
import type { GameSetup } from "./game-code";
import { saveSheet } from "./saved-game";
import type { Read, SheetPlan } from "./sheet-plan";

/** The game's own sheets, and the one that holds its save. */
export function plansOf({ game, settings }: GameSetup, look: Look): SheetPlan[] {
  return [...game.sheets(settings, look), saveSheet(game)];
}

export function readsOf(
  { game, settings }: GameSetup,
  moment: "start" | "resume" | "restore",
): Record<string, Read> {
  return game.reads?.(settings, moment) ?? {};
}
