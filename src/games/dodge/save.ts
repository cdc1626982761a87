import * as v from "valibot";
import { HEIGHT, LAST_TICK, PLAYER_RADIUS, WIDTH } from "./arena";
import type { Settings } from "./settings";
import { checkpointOf, type State, stateAt } from "./state";
import { startSwarm, tickSwarm } from "./swarm";

const VERSION = 1;

/** Version, tick, x, y, moves. A bare list, because it rides in a frame every second. */
const Saved = v.strictTuple([
  v.literal(VERSION),
  wholeNumber(0, LAST_TICK - 1),
  wholeNumber(PLAYER_RADIUS, WIDTH - PLAYER_RADIUS),
  wholeNumber(PLAYER_RADIUS, HEIGHT - PLAYER_RADIUS),
  wholeNumber(0, Number.MAX_SAFE_INTEGER),
]);

export function save(state: State, paused: boolean): v.InferOutput<typeof Saved> {
  const { tick, player, moves } = paused && !state.ending ? checkpointOf(state) : state.checkpoint;
  return [VERSION, tick, player.x, player.y, moves];
}

/** The balls are not stored: they are flown again from the seed, which puts them back to the last bit. */
export function restore(settings: Settings, seed: number, saved: unknown): State {
  const [, tick, x, y, moves] = v.parse(Saved, saved);
  let swarm = startSwarm(settings, seed);
  while (swarm.tick < tick) swarm = tickSwarm(swarm, settings);
  return stateAt(settings, swarm, { tick, player: { x, y }, moves });
}

function wholeNumber(least: number, most: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
}
