import { Random } from "../../engine/random";
import { shapesOf } from "./codes";
import type { Move } from "./controls";
import { PIECES_SHOWN } from "./layout";
import { KINDS, MODERN_SHAPES, type Piece, type Shapes } from "./pieces";
import type { Settings } from "./settings";
import type { Table } from "./table";
import { entering, fits, type Well, wellOf } from "./well";

export const SPINS = ["none", "mini", "full"] as const;
export type Spin = (typeof SPINS)[number];

/** `blockOut`: a new piece had no room. `lockOut`: a piece came to rest wholly above the well. */
export const ENDINGS = ["blockOut", "lockOut", "finished", "quit"] as const;
export type Ending = (typeof ENDINGS)[number];

/** What a piece achieved by locking. */
export interface Feat {
  readonly rows: number;
  readonly spin: Spin;
  /** How many pieces just before it also cleared rows. */
  readonly combo: number;
  readonly backToBack: boolean;
  /** It left the well empty. */
  readonly perfect: boolean;
}

/** All that stays the same while a piece falls. It is what a running game saves. */
export interface Checkpoint {
  readonly well: Well;
  readonly random: number;
  /** The kind in play, and those to come. */
  readonly kind: number;
  readonly queue: readonly number[];
  readonly held: number | null;
  readonly mayHold: boolean;
  readonly score: number;
  readonly rows: number;
  readonly pieces: number;
  /** Pieces in a row that cleared something. */
  readonly streak: number;
  /** The last clear was four rows or a spin, so another such would be back to back. */
  readonly primed: boolean;
  /** Game time when this piece entered. All times are in milliseconds. */
  readonly time: number;
  /** `full` lists the rows that it cleared, from the top down. Saves of the first release lack that. */
  readonly lastFeat: (Feat & { readonly time: number; readonly full?: readonly number[] }) | null;
}

/** The piece in play. */
export interface Fall {
  readonly piece: Piece;
  readonly age: number;
  /** Earned by dropping it. */
  readonly points: number;
  /** Time towards its next row down. */
  readonly pull: number;
  /** The lock delay: time at rest, how often a move has begun that anew, and the lowest row so far. */
  readonly rest: number;
  readonly resets: number;
  readonly lowest: number;
  /** Which try its last turn took, or null if it has moved since. */
  readonly kick: number | null;
  /** What the pilot has yet to press. */
  readonly plan: readonly Move[];
}

/** The keys that are held down, each with the time left until it repeats. */
export interface Keys {
  /** The last one pressed comes first, and is the one that acts. */
  readonly sideways: readonly ("left" | "right")[];
  readonly sidewaysWait: number;
  readonly downWait: number | null;
}

/** What a game is played with. */
export interface Rules {
  readonly settings: Settings;
  /** Only the article's rules have one. */
  readonly table: Table | null;
  readonly shapes: Shapes;
}

export interface State extends Rules {
  readonly progress: Checkpoint;
  readonly fall: Fall;
  readonly keys: Keys;
  readonly ending: Ending | null;
}

export const NO_KEYS: Keys = { sideways: [], sidewaysWait: 0, downWait: null };

export function rulesOf(settings: Settings, table: Table | null): Rules {
  return { settings, table, shapes: table ? shapesOf(table.codes) : MODERN_SHAPES };
}

export function start(rules: Rules, seed: number): State {
  const progress = {
    well: wellOf(rules.settings),
    ...deal(rules, { queue: [], random: seed }),
    held: null,
    mayHold: true,
    score: 0,
    rows: 0,
    pieces: 0,
    streak: 0,
    primed: false,
    time: 0,
    lastFeat: null,
  };
  return enter({ ...rules, keys: NO_KEYS }, progress);
}

/** Takes the next kind. Modern rules deal all seven before any comes again; the article's deal at random. */
export function deal(
  { table }: Rules,
  from: Pick<Checkpoint, "queue" | "random">,
): Pick<Checkpoint, "kind" | "queue" | "random"> {
  const random = new Random(from.random);
  const coming = [...from.queue];
  while (coming.length <= PIECES_SHOWN)
    coming.push(...(table ? [random.below(KINDS.length)] : random.shuffled(KINDS)));
  const [kind = 0, ...queue] = coming;
  return { kind, queue, random: random.state };
}

/** Brings `progress.kind` into play. */
export function enter(game: Rules & Pick<State, "keys">, progress: Checkpoint): State {
  const piece = entering(progress.well, game.shapes, progress.kind, game.settings.width);
  return {
    ...game,
    progress,
    fall: { piece, age: 0, points: 0, pull: 0, rest: 0, resets: 0, lowest: piece.row, kick: null, plan: [] },
    ending: fits(progress.well, game.shapes, piece) ? null : "blockOut",
  };
}

/** The progress with the falling piece's time and points counted in. */
export function soFar({ progress, fall }: State): Checkpoint {
  return { ...progress, score: progress.score + fall.points, time: progress.time + fall.age };
}
