import type { Input } from "../../engine/game";
import { controls } from "./controls";
import { pull, withFall } from "./gravity";
import { press, release, repeat } from "./keys";
import { steer } from "./pilot";
import type { State } from "./state";

/** Short enough to time a key's repeat by. Most ticks change nothing on the sheet, and so send nothing. */
const TICK = 10;
/** The pilot makes a move each tick. */
const PILOT_TICK = 50;

export function tickLength({ settings }: State): number {
  return settings.pilot === "auto" ? PILOT_TICK : TICK;
}

export function step(state: State, input: Input): State {
  if (state.ending) return state;
  switch (input.kind) {
    case "tick":
      return tick(state);
    case "press":
    case "release": {
      const move = controls(state.settings).find(({ id }) => id === input.control)?.id;
      if (!move) return state;
      return input.kind === "press" ? press(state, move) : release(state, move);
    }
    case "quit":
      return { ...state, ending: "quit" };
    default:
      return state;
  }
}

function tick(state: State): State {
  const time = tickLength(state);
  const older = withFall(state, { age: state.fall.age + time });
  const steered = state.settings.pilot === "auto" ? steer(older, time) : repeat(older, time);
  return steered.ending ? steered : pull(steered, time);
}
