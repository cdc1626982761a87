import type { Game, Listing } from "../engine/game";
import { type Message, say } from "../engine/message";

/** One line a game. Each is fetched when it is first chosen, and the first is the default. */
// prettier-ignore
export const games: readonly Listing[] = [
  listed("snake", say("Snake"), () => import("./snake"), () => import("./snake/panel")),
  listed("puzzle", say("Puzzle"), () => import("./puzzle"), () => import("./puzzle/panel")),
  listed("blocks", say("Blocks"), () => import("./blocks"), () => import("./blocks/panel")),
  listed("dodge", say("Dodge"), () => import("./dodge")),
  listed("duel", say("Duel"), () => import("./duel"), () => import("./duel/panel")),
];

/** A game's folder exports it under its id. */
function listed<Id extends string>(
  id: Id,
  title: Message,
  folder: () => Promise<Record<NoInfer<Id>, Game>>,
  panel?: Listing["panel"],
): Listing {
  return { id, title, panel, load: async () => (await folder())[id] };
}
