import { type Message, Problem, say } from "../../../engine/message";
import type { Scene, Value } from "../../../engine/scene";
import type { Readings } from "../../../engine/sheet-plan";
import { pilotScene } from "../formula-pilot";
import { lengthOf } from "../ring";
import type { Settings } from "../settings";
import { start } from "../start";
import { START, type State } from "../state";
import { step } from "../step";

/** Grades can be compared only while these three stay as they are. */
export const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
export const MOST_STEPS = 500;
/** A snake that goes this long without food is taken to be going round in circles. */
export const MOST_HUNGRY_STEPS = 150;

export interface Trial {
  readonly score: number;
  readonly eaten: number;
  readonly ending: "crashed" | "circled" | "survived";
}

export interface Grade {
  readonly formula: string;
  /** Whether the level is a built-in one whose sheet was changed. */
  readonly edited: boolean;
  readonly trials: readonly Trial[];
  /** The mean score, to the nearest whole number. */
  readonly mark: number;
}

export interface Examiner {
  /** Paints the senses, and gives what Excel made of the formula. */
  ask(scene: Scene): Promise<Value | undefined>;
  /** `games` counts finished games, and the current one as a fraction of its step limit. */
  progress(games: number): void;
  readonly signal: AbortSignal;
}

/** Only the level and wrap-around are the user's choice, and both are written beside the grade. */
export function gradedSettings(settings: Settings): Settings {
  return { ...settings, pilot: "formula", food: "random" };
}

/**
 * Plays one game for each seed, by the same rules as on the board but with no clock and no board.
 * Gives undefined if it is cancelled.
 */
export async function grade(
  settings: Settings,
  readings: Readings,
  examiner: Examiner,
): Promise<Grade | undefined> {
  const games = SEEDS.map((seed) => start(gradedSettings(settings), seed, readings));
  const trials: Trial[] = [];
  for (const game of games) {
    const trial = await play(game, trials.length, examiner);
    if (!trial) return undefined;
    trials.push(trial);
  }
  const total = trials.reduce((sum, { score }) => sum + score, 0);
  return {
    formula: games[0]?.formula?.text ?? "",
    edited: games.some(({ edited }) => edited),
    trials,
    mark: Math.round(total / trials.length),
  };
}

async function play(game: State, finished: number, examiner: Examiner): Promise<Trial | undefined> {
  let state = game;
  let hunger = 0;
  while (!state.outcome && state.steps < MOST_STEPS && hunger < MOST_HUNGRY_STEPS) {
    if (examiner.signal.aborted) return undefined;
    examiner.progress(finished + state.steps / MOST_STEPS);
    const answered = step(state, { kind: "answer", value: (await examiner.ask(pilotScene(state))) ?? "" });
    if (answered.problem) throw new Problem(stoppedBy(answered.problem, finished + 1));
    state = step(answered, { kind: "tick" });
    hunger = state.score > answered.score ? 0 : hunger + 1;
  }
  const circled = hunger >= MOST_HUNGRY_STEPS;
  return {
    score: state.score,
    eaten: lengthOf(state.ring) - START.columns,
    ending: state.outcome?.ending === "lost" ? "crashed" : circled ? "circled" : "survived",
  };
}

function stoppedBy(problem: Message, game: number): Message {
  return say("Grading stopped in game {game}. {problem}", { game, problem });
}
