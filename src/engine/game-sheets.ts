import type { Look } from "./game";
import type { GameSetup } from "./game-code";
import { saveSheet } from "./saved-game";
import type { Screen } from "./screen";
import type { Read, Readings, SheetPlan } from "./sheet-plan";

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

/** Makes a new game's sheets and reads them. A sheet of the user's that cannot be played is refused first. */
export async function readingsToStart(
  setup: GameSetup,
  plans: readonly SheetPlan[],
  screen: Screen,
): Promise<Readings> {
  const reads = Object.entries(readsOf(setup, "start"));
  const own = plans.filter(({ oneOfMany }) => oneOfMany);
  const early = reads.filter(([, { sheet }]) => own.some(({ role }) => role === sheet));
  let readings: Readings = {};
  if (early.length > 0) {
    ({ readings } = await screen.prepare(own, Object.fromEntries(early)));
    setup.game.start(setup.settings, setup.seed, readings);
  }
  const rest = await screen.prepare(plans, Object.fromEntries(reads.filter((read) => !early.includes(read))));
  return { ...readings, ...rest.readings };
}
