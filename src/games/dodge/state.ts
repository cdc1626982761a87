import { CENTRE, type Point } from "./arena";
import type { Settings } from "./settings";
import { startSwarm, type Swarm } from "./swarm";

/** All that the seed cannot tell about a game in progress. */
export interface Checkpoint {
  readonly tick: number;
  readonly player: Point;
  readonly moves: number;
}

export type Ending =
  /** `ball` is its place in the swarm's list. */
  { readonly kind: "hit"; readonly ball: number } | { readonly kind: "survived" | "quit" };

export interface State {
  readonly settings: Settings;
  readonly swarm: Swarm;
  /** The character's centre. */
  readonly player: Point;
  /** The controls that are down, in the order in which they were pressed. */
  readonly held: readonly string[];
  /** Those pressed since the last tick. They count even if they are up again, so that no tap is lost. */
  readonly tapped: readonly string[];
  /** How many presses there have been. */
  readonly moves: number;
  /** Where the game began, or last went on after a pause. */
  readonly resumed: Checkpoint;
  /** Where the game comes back if the pane is closed without a pause. */
  readonly checkpoint: Checkpoint;
  readonly ending?: Ending;
}

export function start(settings: Settings, seed: number): State {
  return stateAt(settings, startSwarm(settings, seed), { tick: 0, player: CENTRE, moves: 0 });
}

export function stateAt(settings: Settings, swarm: Swarm, checkpoint: Checkpoint): State {
  const { player, moves } = checkpoint;
  return { settings, swarm, player, held: [], tapped: [], moves, resumed: checkpoint, checkpoint };
}

export function checkpointOf({ swarm, player, moves }: State): Checkpoint {
  return { tick: swarm.tick, player, moves };
}
