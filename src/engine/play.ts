import type { Input, Look, Status, Traits } from "./game";
import type { GameSetup } from "./game-code";
import { savePatch, saveSheet } from "./saved-game";
import type { Scene } from "./scene";
import type { Read, Readings, SheetPlan } from "./sheet-plan";

export function plansOf({ game, settings }: GameSetup, look: Look): SheetPlan[] {
  return [...game.sheets(settings, look), saveSheet(game)];
}

export function readsOf(
  { game, settings }: GameSetup,
  moment: "start" | "resume" | "restore",
): Record<string, Read> {
  return game.reads?.(settings, moment) ?? {};
}

/** One game's current state and the keys held in it. It knows nothing of time or of Excel. */
export class Play {
  readonly traits: Traits;
  /** Step or slow motion was used, which makes a record unfair. */
  assisted = false;
  /** The scene's question has been answered since the last tick. */
  answered = false;

  private readonly held = new Set<string>();

  constructor(
    readonly deal: GameSetup,
    public state: unknown,
  ) {
    this.traits = deal.game.traits(deal.settings);
  }

  get status(): Status {
    const status = this.deal.game.status(this.state);
    return this.assisted && !status.marks.includes("hint")
      ? { ...status, marks: [...status.marks, "hint"] }
      : status;
  }

  /** Says whether anything changed. */
  apply(input: Input): boolean {
    if (input.kind === "press") this.held.add(input.control);
    if (input.kind === "release" && !this.held.delete(input.control)) return false;
    if (input.kind === "answer") this.answered = true;
    const before = this.state;
    this.state = this.deal.game.step(before, input);
    return this.state !== before;
  }

  /** Steps are pure, so a tick can be tried out and thrown away. Says whether it was kept. */
  tick(mayLose: boolean): boolean {
    const { game } = this.deal;
    const next = game.step(this.state, { kind: "tick" });
    if (!mayLose && game.status(next).outcome?.ending === "lost") return false;
    this.state = next;
    this.answered = false;
    return true;
  }

  /** A key that is let go while the pane has no focus sends no event, so a pause lets go of them all. */
  releaseAll(): void {
    for (const control of [...this.held]) this.apply({ kind: "release", control });
  }

  takeIn(readings: Readings): void {
    this.answered = false;
    if (!this.status.outcome) this.state = this.deal.game.resume?.(this.state, readings) ?? this.state;
  }

  /** The game's scene and its save, which comes last so that it is written last. */
  scene(look: Look, paused: boolean): Scene {
    const { deal, assisted, state } = this;
    const { patches, shapes, question } = deal.game.draw(state, look);
    const saved = this.status.outcome ? undefined : { deal, assisted, state: deal.game.save(state, paused) };
    return {
      patches: [...patches, savePatch(deal.game, saved)],
      shapes,
      question: this.answered ? undefined : question,
    };
  }
}
