import type { GameSetup } from "../game-code";
import { Problem, say } from "../message";
import { firstState, type GameLog, type LogEntry, stateAfter } from "../session/log";

const MOST_MINUTES = 60;
/** An hour of Blocks, whose ticks are the shortest, with its keys. */
const MOST_STEPS = 400_000;
/** States are kept at even distances, so that the scrubber never has far to play. */
const MOST_KEPT = 400;

const TOO_LONG = say("This replay lasts more than {minutes} minutes, which is too long to watch.", {
  minutes: MOST_MINUTES,
});

/** A game played again from its log, so that any moment of it can be had. */
export class Timeline {
  /** The log, with a run of ticks taken apart. */
  private readonly steps: LogEntry[];
  /** When each step happens, in milliseconds of game time. */
  private readonly times: number[] = [];
  private readonly kept: unknown[];
  private readonly keepEvery: number;
  /** The state after `done` steps. */
  private at: { done: number; state: unknown };

  /** It throws a `Problem` at once if the log is too long, and has played nothing yet. */
  constructor(
    readonly setup: GameSetup,
    log: GameLog,
  ) {
    const state = firstState(setup, log.beginning);
    const ticks = log.entries.reduce((sum, entry) => sum + (entry.kind === "ticks" ? entry.count : 0), 0);
    if (ticks + log.entries.length > MOST_STEPS) throw new Problem(TOO_LONG);
    this.steps = log.entries.flatMap((entry) =>
      new Array<LogEntry>(entry.kind === "ticks" ? entry.count : 1).fill(entry),
    );
    this.keepEvery = Math.ceil((this.steps.length + 1) / MOST_KEPT);
    this.kept = [state];
    this.at = { done: 0, state };
  }

  get duration(): number {
    return this.times.at(-1) ?? 0;
  }

  /** Plays it all once, yielding the share that is done, so that the caller can keep the pane alive. */
  *playThrough(): Generator<number> {
    const { game } = this.setup;
    let [clock, sinceTick] = [0, 0];
    for (const [index, step] of this.steps.entries()) {
      const length = game.tickLength(this.at.state);
      this.forward();
      if (this.at.done % this.keepEvery === 0) this.kept.push(this.at.state);
      sinceTick++;
      if (step.kind === "ticks" || index === this.steps.length - 1) {
        // The log does not say when between two ticks a key came, so the keys are spread evenly.
        for (let each = 1; each <= sinceTick; each++) this.times.push(clock + (length * each) / sinceTick);
        [clock, sinceTick] = [clock + length, 0];
      }
      if (clock > MOST_MINUTES * 60_000) throw new Problem(TOO_LONG);
      yield this.at.done / this.steps.length;
    }
  }

  stateAt(time: number): unknown {
    const { times, keepEvery } = this;
    if (time < (times[this.at.done - 1] ?? 0)) this.at = { done: 0, state: this.kept[0] };
    let nearest = Math.floor(this.at.done / keepEvery);
    while ((times[(nearest + 1) * keepEvery - 1] ?? Infinity) <= time) nearest++;
    if (nearest * keepEvery > this.at.done)
      this.at = { done: nearest * keepEvery, state: this.kept[nearest] };
    while ((times[this.at.done] ?? Infinity) <= time) this.forward();
    return this.at.state;
  }

  private forward(): void {
    const { done, state } = this.at;
    this.at = { done: done + 1, state: stateAfter(this.setup.game, state, this.steps[done] as LogEntry) };
  }
}
