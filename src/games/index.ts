import type { Listing } from "../engine/game";
import { say } from "../engine/message";

/** One line a game. Each is fetched when it is first chosen, and the first is the default. */
export const games: readonly Listing[] = [
  { id: "snake", title: say("Snake"), load: async () => (await import("./snake")).snake },
  { id: "puzzle", title: say("Puzzle"), load: async () => (await import("./puzzle")).puzzle },
  { id: "blocks", title: say("Blocks"), load: async () => (await import("./blocks")).blocks },
  { id: "dodge", title: say("Dodge"), load: async () => (await import("./dodge")).dodge },
];
