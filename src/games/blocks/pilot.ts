import type { Move } from "./controls";
import { rowTime, withFall } from "./gravity";
import { judge } from "./judge";
import { make } from "./moves";
import type { State } from "./state";
import { landing, settle } from "./well";

/** Some moves, and where they lead. */
interface Route {
  readonly moves: readonly Move[];
  readonly state: State;
}

/** However fast the level, each piece is shown for this many milliseconds before it is dropped. */
const SHOWN_FOR = 250;

/**
 * The pilot has a player's moves and no others. It makes one a tick, so that it can be watched. Its plan
 * holds only for the row that it was made on, so it hurries through the rest when gravity is about to act.
 */
export function steer(state: State, time: number): State {
  const [move = "drop", ...plan] = state.fall.plan.length > 0 ? state.fall.plan : bestPlan(state);
  if (move === "drop" && state.fall.age < SHOWN_FOR) return withFall(state, { plan: [move] });
  const next = withFall(make(state, move), { plan });
  return !next.ending && next.fall.pull + time >= rowTime(next) ? steer(next, time) : next;
}

function bestPlan(state: State): readonly Move[] {
  let best = { moves: [] as readonly Move[], worth: -Infinity };
  for (const { moves, state: there } of routesFrom(state)) {
    const { progress, shapes, fall, settings } = there;
    const worth = judge(
      settle(progress.well, shapes, landing(progress.well, shapes, fall.piece)),
      settings.width,
    );
    if (worth > best.worth) best = { moves, worth };
  }
  return [...best.moves, "drop"];
}

/** With or without a hold, in each turn, to each column. Shorter routes come first, and so win a tie. */
function routesFrom(state: State): Route[] {
  const here = { moves: [], state };
  return [here, ...repeated(here, "hold", 1)]
    .flatMap((route) =>
      state.table
        ? [route, ...repeated(route, "turn", 3)]
        : [route, ...repeated(route, "turn", 2), ...repeated(route, "turnBack", 1)],
    )
    .flatMap((route) => [route, ...repeated(route, "left", Infinity), ...repeated(route, "right", Infinity)]);
}

/** The routes that add `move` once, twice and so on, for as long as it can be made. */
function repeated(route: Route, move: Move, most: number): Route[] {
  const state = most > 0 ? make(route.state, move) : route.state;
  if (state === route.state || state.ending) return [];
  const longer = { moves: [...route.moves, move], state };
  return [longer, ...repeated(longer, move, most - 1)];
}
