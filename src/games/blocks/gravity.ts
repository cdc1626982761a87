import { depthBelow, isResting, lock, lower, MOST_RESETS } from "./moves";
import { levelOf } from "./scoring";
import { FASTEST_LEVEL } from "./settings";
import type { Fall, State } from "./state";

const ARTICLE_STEP = 370;
const LOCK_DELAY = 500;
/**
 * By level, 1000 (0.8 - 0.007 n) ^ n, where n is the level less 1. It is a table because engines may round a
 * power differently, and a replay has to come out the same on all of them.
 */
const ROW_TIMES = [
  1000, 793, 617.796, 472.72913900000003, 355.19692825600004, 262.003549978125, 189.67724533271814,
  134.7347308155587, 93.88224890421264, 64.15158495985582, 42.976258297035564, 28.21767780121165,
  18.153328543517738, 11.43934234680738, 7.058616220934218, 4.263556954438949, 2.5200839695077955,
  1.4571387328407777, 0.8239068955658087, 0.45539771210842706,
];

/** Milliseconds for a piece to fall one row: a second at level 1, and the whole well in 10 at level 20. */
export function rowTime(state: State): number {
  if (state.table) return ARTICLE_STEP;
  return ROW_TIMES[Math.min(levelOf(state), FASTEST_LEVEL) - 1]!;
}

/** Lets `time` pass for the piece: it falls, or it rests and at last locks. */
export function pull(state: State, time: number): State {
  const { fall } = state;
  if (isResting(state) && !state.table) {
    const rest = fall.rest + time;
    return rest >= LOCK_DELAY ? lock(state) : withFall(state, { rest, pull: 0 });
  }

  // Out of resets, the delay runs on in the air too. Otherwise kicks could keep a piece up for ever.
  const rest = fall.resets === MOST_RESETS ? Math.min(fall.rest + time, LOCK_DELAY) : fall.rest;
  const pulled = fall.pull + time;
  const interval = rowTime(state);
  if (pulled < interval) return withFall(state, { rest, pull: pulled });

  // The article has no lock delay: a piece locks at the first step that it cannot take.
  if (isResting(state)) return lock(state);
  const rows = Math.min(Math.floor(pulled / interval), depthBelow(state));
  return withFall(lower(withFall(state, { rest }), rows, 0), { pull: pulled % interval });
}

export function withFall(state: State, changes: Partial<Fall>): State {
  return { ...state, fall: { ...state.fall, ...changes } };
}
