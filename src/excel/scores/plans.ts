import type { SheetPlan } from "../../engine/sheet-plan";

export const SCORES: SheetPlan = { role: "arcade.scores", name: "Scores", holdsUsersWork: true };

/** Replays are long, so they have a sheet of their own and reading the scores never carries one. */
export const REPLAYS: SheetPlan = {
  role: "arcade.replays",
  name: "Score replays",
  hidden: true,
  holdsUsersWork: true,
};
