import type { Timers } from "../timers";

/** How far the game may run past the last frame that Excel confirmed, unless one tick is longer. */
const LEAD = 100;
/** A timer this late means that the machine slept or the pane was throttled. */
const LONG_GAP = 2000;
/** While Excel holds the game back the clock still wakes this often, so that it would notice a gap. */
const HEARTBEAT = 250;
const SPEED_WINDOW = 1500;

/** What the clock drives. */
export interface Ticking {
  tickLength(): number;
  /** 4 makes each tick take four times as long. */
  slowness(): number;
  /** Whether time is the result, so that the part of a tick before a pause has to count. */
  timed(): boolean;
  /** Whether the next tick has to wait until Excel has confirmed everything before it. */
  lockstep(): boolean;
  /** Whether a frame is in flight or waiting to go. */
  painting(): boolean;
  /** Makes one tick, unless it would lose the game and that is not allowed yet. Says whether it did. */
  tick(mayLose: boolean): boolean;
  /** The ticks that were due have been made. */
  ticked(): void;
  gap(): void;
}

/** Decides when the game ticks: on a steady beat where Excel keeps up, and as Excel allows where not. */
export class Clock {
  /** Game time: the sum of all tick lengths. */
  time = 0;
  /** Game time over real time, lately: 1 when Excel keeps up. */
  speed = 1;
  /** How much of the coming tick had passed when the clock stopped. */
  spent = 0;

  private running = false;
  /** When the last tick was due, not when it happened, so that no lateness adds up. */
  private beat = 0;
  private held = false;
  private confirmedTime = 0;
  private paintedAt = -Infinity;
  private wakeAt = 0;
  private window = { at: 0, time: 0 };
  private cancel?: () => void;

  constructor(
    private readonly timers: Timers,
    private readonly game: Ticking,
  ) {}

  start(): void {
    this.wakeAt = this.timers.now();
    this.beat = this.wakeAt - (this.game.timed() ? Math.min(this.spent, this.interval()) : 0);
    this.window = { at: this.beat, time: this.time };
    this.running = true;
    this.held = false;
    this.advance();
  }

  stop(): void {
    if (this.running) this.spent = this.timers.now() - this.beat;
    this.running = false;
    this.cancel?.();
  }

  /** Excel shows the game as it was at `time`. If that took no batch, there was nothing new to see. */
  confirm(time: number, painted: boolean): void {
    this.confirmedTime = time;
    if (painted) this.paintedAt = this.timers.now();
  }

  /** Makes the ticks that are due and allowed, and sets the timer for the next. */
  advance(): void {
    this.cancel?.();
    const now = this.timers.now();
    if (this.running && now - this.wakeAt > LONG_GAP) this.game.gap();
    if (!this.running) return;

    // Time lost to a slow host or a gap is not made up, or the game would lurch.
    this.beat = Math.max(this.beat, now - this.interval() - LEAD);
    this.makeDueTicks(now);
    // The frame that held the tick back may have needed no batch, as after a key that only queues a turn.
    if (this.held && !this.game.painting()) this.makeDueTicks(now);
    if (!this.running) return;

    const due = this.held ? this.paintedAt + this.game.tickLength() : this.beat + this.interval();
    this.wakeAt = due > now ? due : now + Math.min(this.interval(), HEARTBEAT);
    this.cancel = this.timers.after(Math.ceil(this.wakeAt - this.timers.now()), () => this.advance());
  }

  private makeDueTicks(now: number): void {
    const before = this.time;
    while (this.running && now >= this.beat + this.interval()) {
      const wasHeld = this.held;
      const interval = this.interval();
      this.held = !this.tryTick(now);
      if (this.held) break;
      this.beat = wasHeld && this.game.lockstep() ? now : this.beat + interval;
    }
    if (this.time > before) this.measure(now);
    this.game.ticked();
  }

  private tryTick(now: number): boolean {
    const length = this.game.tickLength();
    const ahead = this.time - this.confirmedTime;
    const allSeen = ahead === 0 && !this.game.painting();
    // Rounded, or three thirtieths of a second could come to a hair more than 100 ms.
    if (this.game.lockstep() ? !allSeen : ahead > 0 && Math.round(ahead + length) > LEAD) return false;
    // After a stall the next tick is overdue. If it is fatal, the player first gets a whole tick to react.
    if (!this.game.tick(allSeen && now >= this.paintedAt + length)) return false;
    this.time += length;
    return true;
  }

  private interval(): number {
    return this.game.tickLength() * this.game.slowness();
  }

  /** From tick to tick, so that a long tick is not mistaken for a slow host. */
  private measure(now: number): void {
    const { at, time } = this.window;
    if (now - at < SPEED_WINDOW) return;
    this.speed = Math.min(1, ((this.time - time) * this.game.slowness()) / (now - at));
    this.window = { at: now, time: this.time };
  }
}
