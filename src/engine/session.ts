import { Clock } from "./clock";
import { Frames } from "./frames";
import type { Input, Look } from "./game";
import type { Message, Translate } from "./message";
import { type Play, plansOf, readsOf } from "./play";
import type { Scene, Value } from "./scene";
import { ExcelProblem, reasonFor, type Screen } from "./screen";
import type { Reading, SheetPlan } from "./sheet-plan";
import { Shown } from "./shown";
import type { Timers } from "./timers";

const COUNTDOWN_FROM = 3;
const COUNTDOWN_BEAT = 600;
const EDITING_RETRY = 500;

export type Phase = "busy" | "countdown" | "running" | "paused" | "over";
export type PauseReason = "asked" | "restored" | "focus" | "other-sheet" | "gap" | "problem";

/** All that a session needs from the world. */
export interface Surroundings {
  readonly screen: Screen;
  readonly timers: Timers;
  readonly translate: Translate;
  look(): Look;
  hasFocus(): boolean;
  /** Something that the pane shows has changed. */
  changed(): void;
  /** The game is over, and Excel shows its end. */
  ended(session: Session): void;
}

/** Carries one game from its start to its end: the mid-end between the rules, the clock and the sheet. */
export class Session {
  phase: Phase = "paused";
  pausedFor: PauseReason = "restored";
  countdown = 0;
  problem?: Message;
  notice?: Message;
  /** A cell is being edited, and the frame is being tried again until that ends. */
  waitingForEdit = false;
  plans: readonly SheetPlan[];
  readonly shown: Shown;
  readonly clock: Clock;
  readonly frames: Frames;

  private look: Look;
  /** Keys pressed before the game runs, such as a turn during the countdown. */
  private early: Input[] = [];
  private cancelTimer?: () => void;

  /** `wipe` is set for a new game, whose sheets still show the last one. */
  constructor(
    readonly play: Play,
    private readonly world: Surroundings,
    private wipe: boolean,
  ) {
    this.look = world.look();
    this.plans = plansOf(play.deal, this.look);
    this.shown = new Shown(world.translate);
    this.frames = new Frames(this.shown, {
      scene: () => this.scene(),
      time: () => this.clock.time,
      paint: (changes) => world.screen.paint(this.plans, changes),
      confirmed: (time, painted, answer) => this.confirmed(time, painted, answer),
      failed: (error) => this.failed(error),
    });
    this.clock = new Clock(world.timers, {
      tickLength: () => play.deal.game.tickLength(play.state),
      lockstep: () => play.traits.lockstep === true,
      painting: () => this.frames.painting,
      tick: (mayLose) => play.tick(mayLose) && this.stepped(),
      ticked: () => this.frames.send(),
      gap: () => play.traits.steering !== "pilot" && this.pause("gap"),
    });
  }

  scene(): Scene {
    return this.play.scene(this.look, this.phase === "paused");
  }

  /** Lays a new game out on sheets that were just prepared, and runs it at once. */
  async begin(): Promise<void> {
    if (await this.setUp(false)) this.run();
  }

  async resume(): Promise<void> {
    if (this.phase !== "paused" || !(await this.setUp(true))) return;
    if (this.play.traits.steering === "keys") this.countDown(COUNTDOWN_FROM);
    else this.run();
  }

  pause(reason: PauseReason, problem?: Message): void {
    if (problem) {
      this.problem = problem;
      this.frames.lost = true;
    }
    if (this.phase === "running" || this.phase === "countdown") {
      this.halt(reason);
      this.frames.want({ evenQuiet: true });
      this.frames.send();
    }
    this.world.changed();
  }

  send(input: Input): void {
    const steers = input.kind === "press" || input.kind === "release" || input.kind === "click";
    if (steers && (this.phase === "busy" || this.phase === "countdown")) this.early.push(input);
    if (this.play.status.outcome || (steers ? this.phase !== "running" : this.phase === "busy")) return;
    if (input.kind === "click") this.frames.want({ park: true });
    if (this.play.apply(input)) this.stepped();
    this.frames.send();
    if (input.kind === "command") this.clock.advance(); // It may have changed the length of a tick.
  }

  /** Puts the sheets right, if a fault or a reopening calls for it. Says whether the game is then paused and sound. */
  async mend(): Promise<boolean> {
    this.pause("asked");
    await this.frames.settled();
    if (this.phase !== "paused") return false;
    if (!this.frames.lost && !this.problem) return true;
    const sound = await this.setUp(true);
    if (sound) this.halt("asked");
    return sound;
  }

  /** Paints a change that was made to the play from outside the clock. */
  async show(): Promise<void> {
    this.stepped();
    this.frames.send();
    await this.frames.settled();
  }

  /** Reads the board if asked, lays the sheets out and repaints. Says whether the game can go on. */
  private async setUp(reading: boolean): Promise<boolean> {
    this.phase = "busy";
    this.problem = undefined;
    this.world.changed();
    await this.frames.settled();
    this.frames.lost = true;
    try {
      if (reading) await this.readBoard();
      await this.world.screen.layOut(this.plans, this.wipe);
      this.wipe = false;
      this.problem = undefined;
      this.frames.repaint();
      await this.frames.settled();
    } catch (error) {
      this.problem = reasonFor(error);
    }
    const { outcome, problem } = this.play.status;
    if (!outcome) this.problem ??= problem;
    if (this.problem) this.halt("problem");
    else if (outcome) this.end();
    return this.phase === "busy";
  }

  private async readBoard(): Promise<void> {
    const look = this.world.look();
    const reads = readsOf(this.play.deal, "resume");
    this.plans = plansOf(this.play.deal, look);
    const { readings, damaged, notice } = await this.world.screen.prepare(this.plans, reads);
    if (damaged.includes(this.plans[0]?.role ?? "")) this.shown.forget();
    const scene = this.scene();
    const corrected: Record<string, Reading> = {};
    for (const [key, read] of Object.entries(reads)) {
      const reading = readings[key];
      const fills = read.what.includes("fills") ? this.shown.withUsersEdits(scene, read, reading?.fills) : [];
      corrected[key] = { values: [], formulas: [], ...reading, fills };
      if (reading && !this.wipe) this.shown.learn(read, reading.fills);
    }
    this.play.takeIn(corrected);
    this.look = look;
    this.notice = notice;
  }

  private countDown(from: number): void {
    if (from === 0 || !this.world.hasFocus()) return this.run();
    this.phase = "countdown";
    this.countdown = from;
    this.cancelTimer = this.world.timers.after(COUNTDOWN_BEAT, () => this.countDown(from - 1));
    this.world.changed();
  }

  private run(): void {
    // Showing a sheet can take the focus. The next try finds it in front already, so this cannot loop.
    if (this.play.traits.steering === "keys" && !this.world.hasFocus()) return this.halt("focus");
    this.phase = "running";
    this.clock.start();
    for (const input of this.early.splice(0)) this.send(input);
    this.world.changed();
  }

  private halt(reason: PauseReason): void {
    this.phase = "paused";
    this.pausedFor = reason;
    this.waitingForEdit = false;
    this.early = [];
    this.clock.stop();
    this.cancelTimer?.();
    this.play.releaseAll();
    this.world.changed();
  }

  private end(): void {
    this.halt("asked");
    this.phase = "over";
    this.world.ended(this);
  }

  /** The state has changed. */
  private stepped(): true {
    const { outcome, problem } = this.play.status;
    this.frames.want(outcome || this.phase === "paused" ? { evenQuiet: true } : {});
    if (outcome) this.clock.stop();
    else if (problem && this.phase !== "busy") {
      this.problem = problem;
      this.halt("problem");
    }
    this.world.changed();
    return true;
  }

  private confirmed(time: number, painted: boolean, answer?: Value): void {
    this.clock.confirm(time, painted);
    this.waitingForEdit = false;
    if (answer !== undefined && this.play.apply({ kind: "answer", value: answer })) this.stepped();
    // A game is over only once its end is on the sheet. Until then Resume can still paint it.
    const ending = this.phase !== "busy" && this.phase !== "over" && this.play.status.outcome;
    if (ending && !this.frames.painting) this.end();
    else if (painted) this.clock.advance();
    this.world.changed();
  }

  private failed(error: unknown): void {
    const editing = error instanceof ExcelProblem && error.kind === "editing";
    if (!editing || this.phase !== "running" || this.play.traits.steering !== "clicks") {
      return this.pause("problem", reasonFor(error));
    }
    // On a board that is clicked, a double click that opens a cell is too common to stop the game for.
    this.waitingForEdit = true;
    this.cancelTimer = this.world.timers.after(EDITING_RETRY, () => this.frames.repaint());
    this.world.changed();
  }
}
