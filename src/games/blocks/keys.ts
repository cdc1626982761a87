import type { Move } from "./controls";
import { make } from "./moves";
import type { Keys, State } from "./state";

// Held keys repeat on the game's clock, not the keyboard's, so they feel the same on every machine,
// and a slow host slows them together with the gravity.

export function press(state: State, move: Move): State {
  const { keys, settings } = state;
  if (move === "left" || move === "right") {
    const sideways = [move, ...keys.sideways.filter((held) => held !== move)];
    return make(withKeys(state, { sideways, sidewaysWait: settings.delay }), move);
  }
  if (move === "down") {
    // In the article a tap on S is exactly one step, so there the key waits before it repeats.
    return make(withKeys(state, { downWait: state.table ? settings.delay : settings.soft }), move);
  }
  return make(state, move);
}

export function release(state: State, move: Move): State {
  const { keys, settings } = state;
  if (move === "down" && keys.downWait !== null) return withKeys(state, { downWait: null });
  const sideways = keys.sideways.filter((held) => held !== move);
  if (sideways.length === keys.sideways.length) return state;
  // The other direction takes over after the full delay, so that rolling off both keys moves nothing.
  return withKeys(state, {
    sideways,
    sidewaysWait: keys.sideways[0] === move ? settings.delay : keys.sidewaysWait,
  });
}

/** Lets `time` pass for the keys that are held. */
export function repeat(state: State, time: number): State {
  const { keys, settings } = state;
  let next = state;
  const [way] = keys.sideways;
  if (way) {
    const [slid, sidewaysWait] = catchUp(next, way, keys.sidewaysWait - time, settings.repeat);
    next = withKeys(slid, { sidewaysWait });
  }
  if (keys.downWait !== null) {
    const [lowered, downWait] = catchUp(next, "down", keys.downWait - time, settings.soft);
    next = withKeys(lowered, { downWait });
  }
  return next;
}

/**
 * Makes the move as often as it is due; with an interval of 0, until something is in the way. A blocked
 * key stays due, so it slips into the first gap that comes, and carries over to the next piece.
 */
function catchUp(state: State, move: Move, wait: number, interval: number): [State, number] {
  if (wait > 0) return [state, wait];
  const next = make(state, move);
  return next === state ? [state, 0] : catchUp(next, move, wait + interval, interval);
}

function withKeys(state: State, changes: Partial<Keys>): State {
  return { ...state, keys: { ...state.keys, ...changes } };
}
