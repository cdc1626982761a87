import type { Game, Input } from "../game";
import type { GameSetup } from "../game-code";
import type { Readings } from "../sheet-plan";

/** A pilot can play for days. Past this many entries the log is given up, and the game goes on. */
const MOST_ENTRIES = 200_000;

/** What a game was given at its start, or, with `saved`, when it was restored. */
export interface Beginning {
  readonly readings: Readings;
  readonly saved?: { readonly state: unknown };
}

export type LogEntry =
  | Exclude<Input, { kind: "tick" }>
  | { readonly kind: "ticks"; readonly count: number }
  /** What was read from the sheets after a pause. */
  | { readonly kind: "resume"; readonly readings: Readings };

/** Everything that reached the rules. With the game's code it reproduces the game exactly. */
export interface GameLog {
  readonly beginning: Beginning;
  readonly entries: readonly LogEntry[];
}

export function firstState({ game, settings, seed }: GameSetup, { readings, saved }: Beginning): unknown {
  return saved ? game.restore(settings, seed, saved.state, readings) : game.start(settings, seed, readings);
}

/** Adds an entry, joining ticks into runs. Says whether there was room. */
export function append(entries: LogEntry[], entry: LogEntry): boolean {
  const last = entries.at(-1);
  if (entry.kind === "ticks" && last?.kind === "ticks") {
    entries[entries.length - 1] = { kind: "ticks", count: last.count + entry.count };
  } else entries.push(entry);
  return entries.length <= MOST_ENTRIES;
}

/** The state after an entry. A run of ticks counts as one tick here. */
export function stateAfter(game: Game, state: unknown, entry: LogEntry): unknown {
  if (entry.kind === "resume") return game.resume?.(state, entry.readings) ?? state;
  return game.step(state, entry.kind === "ticks" ? { kind: "tick" } : entry);
}

/** Every state of a game in turn, with the game time at which it came. */
export function* replay(setup: GameSetup, log: GameLog): Generator<{ state: unknown; time: number }> {
  const { game } = setup;
  let state = firstState(setup, log.beginning);
  let time = 0;
  yield { state, time };
  for (const entry of log.entries) {
    for (let left = entry.kind === "ticks" ? entry.count : 1; left > 0; left--) {
      if (entry.kind === "ticks") time += game.tickLength(state);
      state = stateAfter(game, state, entry);
      yield { state, time };
    }
  }
}

/** Whether two states hold the same, though they are different objects. */
export function alike(one: unknown, other: unknown): boolean {
  const listed = (_key: string, value: unknown): unknown =>
    value instanceof Map || value instanceof Set ? [...value] : value;
  return JSON.stringify(one, listed) === JSON.stringify(other, listed);
}
