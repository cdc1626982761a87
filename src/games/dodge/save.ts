import * as v from "valibot";
import { checksum } from "../../engine/checksum";
import { Problem, say } from "../../engine/message";
import type { Read, Readings } from "../../engine/sheet-plan";
import { wholeNumber } from "../../engine/whole-number";
import { HEIGHT, LAST_TICK, PLAYER_RADIUS, WIDTH } from "./arena";
import type { Settings } from "./settings";
import { BOARD, CHECKPOINT } from "./sheets";
import { type Checkpoint, checkpointOf, type State, stateAt } from "./state";
import { startSwarm, tickSwarm } from "./swarm";

const VERSION = 1;

/** Version, tick, x, y, moves. */
const Saved = v.strictTuple([
  v.literal(VERSION),
  wholeNumber(0, LAST_TICK - 1),
  wholeNumber(PLAYER_RADIUS, WIDTH - PLAYER_RADIUS),
  wholeNumber(PLAYER_RADIUS, HEIGHT - PLAYER_RADIUS),
  wholeNumber(0, Number.MAX_SAFE_INTEGER),
]);

type Saved = v.InferOutput<typeof Saved>;

/** A write to the hidden sheet would add a third to a frame, so a running game leaves its save alone. */
export function save(state: State, paused: boolean): Saved {
  return listOf(paused && !state.ending ? checkpointOf(state) : state.resumed);
}

/** What a running game keeps instead, in a cell of the board: the same list, and a check number. */
export function checkpointText(checkpoint: Checkpoint): string {
  const list = listOf(checkpoint).join(" ");
  return `${list} #${checksum(list)}`;
}

export function reads(_settings: Settings, moment: "start" | "resume" | "restore"): Record<string, Read> {
  return moment === "restore" ? { checkpoint: { sheet: BOARD, area: CHECKPOINT, what: ["values"] } } : {};
}

/** The balls are not stored: they are flown again from the seed, which puts them back to the last bit. */
export function restore(settings: Settings, seed: number, saved: unknown, readings: Readings): State {
  const paused = parse(saved);
  const running = readCheckpoint(String(readings.checkpoint?.values[0] ?? ""));
  const checkpoint = running && running.tick > paused.tick ? running : paused;
  let swarm = startSwarm(settings, seed);
  while (swarm.tick < checkpoint.tick) swarm = tickSwarm(swarm, settings);
  return stateAt(settings, swarm, checkpoint);
}

/** The cell is empty if the board was deleted. The game then goes on from its last pause. */
function readCheckpoint(text: string): Checkpoint | undefined {
  if (text === "") return undefined;
  const [list = "", sum] = text.split(" #");
  if (Number(sum) !== checksum(list)) throw new Problem(say("It was edited or cut short."));
  return parse(list.split(" ").map(Number));
}

function listOf({ tick, player, moves }: Checkpoint): Saved {
  return [VERSION, tick, player.x, player.y, moves];
}

function parse(saved: unknown): Checkpoint {
  const [, tick, x, y, moves] = v.parse(Saved, saved);
  return { tick, player: { x, y }, moves };
}
