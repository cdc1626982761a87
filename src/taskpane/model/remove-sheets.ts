import { say } from "../../engine/message";
import { completeSettings } from "../../engine/settings";
import type { SheetPlan } from "../../engine/sheet-plan";
import { belongings, removeSheets } from "../../excel/removal";
import type { Arcade } from "./arcade";

const EVERYTHING = say("Remove everything");

/** Deleting a sheet cannot be undone, so it always asks first. */
export async function removeGameSheets(arcade: Arcade): Promise<void> {
  const { workbook, messages, scores } = arcade;
  const found = await arcade.work(async () => belongings(workbook.sheets, await everyPlan(arcade)), {
    name: "removal",
  });
  if (!found) return;
  if (found.game.length + found.work.length === 0) {
    return messages.notify(say("This workbook has no game sheets."));
  }

  const warning = say("The boards and saved games will be deleted. Excel cannot undo that.");
  const answer = await (found.work.length === 0
    ? messages.ask(warning, EVERYTHING)
    : messages.ask(
        say("{warning} These hold your scores, levels and other work: {names}. Remove them too?", {
          warning,
          names: found.work.join(", "),
        }),
        say("Keep scores and levels"),
        EVERYTHING,
      ));
  if (!answer) return;

  await arcade.work(async () => {
    // Scores that are still waiting lie on the save sheets, which go. If they cannot be moved, nothing goes.
    if (answer !== EVERYTHING) await scores.writeWaiting();
    await removeSheets(workbook.sheets, await everyPlan(arcade), answer === EVERYTHING);
    arcade.forgetGames();
    scores.forget();
    await scores.read();
    // A paused game will have complained of each sheet that went.
    messages.report(undefined);
    messages.notify(say("The game sheets are gone."));
  });
}

/** The sheets of every game, by default and under each choice of its settings. */
async function everyPlan({ parts, preferences }: Arcade): Promise<SheetPlan[]> {
  const games = await Promise.all(parts.games.map((listing) => listing.load()));
  return games.flatMap((game) => {
    const choices = game.settings.flatMap((setting) =>
      setting.kind === "choice" ? setting.choices.map(({ value }) => ({ [setting.key]: value })) : [],
    );
    return [{}, ...choices].flatMap((chosen) =>
      game.sheets(completeSettings(game.settings, chosen), preferences.look),
    );
  });
}
