import { completeSettings } from "../../engine/settings";
import type { Arcade } from "./arcade";
import { spareBoard } from "./spare-board";

/**
 * Shows the look that is chosen now, on the board of the paused game. If there is none it takes a sheet of its own,
 * which is added only if `sample` says so.
 */
export async function showLook(arcade: Arcade, sample: boolean): Promise<void> {
  await arcade.operations.finished();
  const { slot, workbook, preferences, parts } = arcade;
  if (arcade.phase === "paused") return arcade.request("redraw");
  if (!slot || !sample) return;
  const { game } = slot;
  const setup = { game, settings: completeSettings(game.settings, {}), seed: 1 };
  const draw = async (): Promise<void> => {
    const paint = await spareBoard(workbook, parts.translate, {
      setup,
      look: preferences.look,
      purpose: "sample",
    });
    await paint(game.start(setup.settings, setup.seed, {}));
  };
  await arcade.work(draw, { name: "sample" });
}
