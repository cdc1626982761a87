import type { Listing } from "../../engine/game";
import { parseCode, settingsOf } from "../../engine/game-code";
import { type Message, Problem, say, type Translate } from "../../engine/message";
import { DamagedSave, newSession, savedSession } from "../../engine/opening";
import { quit, react } from "../../engine/reactions";
import { reasonFor } from "../../engine/screen";
import type { Phase, Session, Surroundings } from "../../engine/session";
import type { SettingValues } from "../../engine/settings";
import type { Timers } from "../../engine/timers";
import { isUntouchedWork, removeSheets } from "../../excel/removal";
import { Workbook } from "../../excel/workbook";
import { Cabinet } from "./cabinet";
import type { Device } from "./device";
import { Preferences } from "./preferences";
import { Scorekeeper } from "./scorekeeper";

export interface ArcadeParts {
  readonly games: readonly Listing[];
  readonly timers: Timers;
  readonly device: Device;
  readonly translate: Translate;
  readonly newSeed: () => number;
  readonly paneHeight: () => number;
}

/** Everything that the pane can do, with no DOM in it. Views read it and call it; so do the tests. */
export class Arcade {
  readonly workbook: Workbook;
  readonly preferences: Preferences;
  readonly scores: Scorekeeper;
  cabinet?: Cabinet;
  /** The game that was asked for, while it is still being fetched. */
  selecting?: string;
  hasFocus = true;
  /** `due` while the pane warns that playing clears Excel's undo history. */
  undoWarning: "unasked" | "due" | "done" = "unasked";

  private readonly cabinets = new Map<string, Cabinet>();
  private readonly listeners = new Set<() => void>();
  private readonly abandoned = new WeakSet<Session>();
  private readonly world: Surroundings;
  private ownProblem?: Message;
  private takingCode?: Promise<void>;
  private tasks = 0;
  private queue = Promise.resolve();

  constructor(readonly parts: ArcadeParts) {
    const { timers, device, translate } = parts;
    this.workbook = new Workbook(timers, translate);
    this.preferences = new Preferences(device, parts.paneHeight, this.changed);
    this.scores = new Scorekeeper(this.workbook, device, translate, this.changed);
    this.workbook.onEvent = (event) => this.cabinet?.session && react(this.cabinet.session, event);
    this.world = {
      screen: this.workbook,
      timers,
      translate,
      look: () => this.preferences.look,
      hasFocus: () => this.hasFocus,
      changed: this.changed,
      ended: (session) => {
        if (!this.abandoned.has(session)) void this.scores.add(session.play, this.preferences.values.player);
      },
    };
  }

  get session(): Session | undefined {
    return this.cabinet?.current;
  }

  get phase(): Phase | "ready" {
    return this.tasks > 0 || !this.cabinet ? "busy" : (this.session?.phase ?? "ready");
  }

  get problem(): Message | undefined {
    return this.ownProblem ?? this.session?.problem ?? this.scores.problem;
  }

  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  readonly changed = (): void => this.listeners.forEach((listener) => listener());

  readonly report = (problem: Message | undefined): void => {
    this.ownProblem = problem;
    this.changed();
  };

  /** Pauses the game, and runs one task after another. Whatever a task throws is shown in the pane. */
  readonly work = (task: () => Promise<void>): Promise<void> => {
    this.cabinet?.session?.pause("asked");
    this.tasks++;
    this.report(undefined);
    return (this.queue = this.queue
      .then(task)
      .catch((error: unknown) => this.report(reasonFor(error)))
      .finally(() => {
        this.tasks--;
        this.changed();
      }));
  };

  /** Shows the game of `code`, or else the one last played. Until Play, the workbook is only read. */
  async open(code?: string): Promise<void> {
    if (code) await this.useCode(code);
    if (this.cabinet) return;
    const refusal = this.ownProblem;
    const { games } = this.parts;
    await this.select((games.find(({ id }) => id === this.preferences.values.game) ?? games[0])?.id ?? "");
    if (refusal) this.report(refusal);
  }

  select(id: string): Promise<void> {
    this.selecting = id;
    return this.work(async () => {
      try {
        await this.enter(await this.cabinetOf(id));
      } finally {
        if (this.selecting === id) this.selecting = undefined;
      }
    });
  }

  async useCode(text: string): Promise<void> {
    this.takingCode = this.work(async () => {
      const code = parseCode(text);
      const cabinet = await this.cabinetOf(code.id);
      cabinet.choose(settingsOf(code, cabinet.game), code.seed);
      await this.enter(cabinet);
      cabinet.preferSaved();
    });
    await this.takingCode;
    this.takingCode = undefined;
  }

  /** Sets up the next game. The one in progress is paused, and kept until the next one starts. */
  choose(settings: SettingValues): void {
    try {
      this.cabinet?.choose(settings);
      this.cabinet?.session?.pause("asked");
      this.remember();
      this.report(undefined);
    } catch (error) {
      this.report(reasonFor(error));
    }
  }

  backToSaved(): void {
    if (this.cabinet) this.cabinet.wantsNew = false;
    this.report(undefined);
  }

  /** The main button: Play, Pause or Resume. */
  async toggle(): Promise<void> {
    // The click that presses Play also leaves the field where a code was pasted. It must not be lost.
    if (this.takingCode) {
      await this.takingCode;
      if (this.problem || this.undoWarning === "due") return;
    }
    const { phase, session } = this;
    if (phase === "running" || phase === "countdown") session?.pause("asked");
    else if (phase === "paused") await this.work(async () => session?.resume());
    else if (phase !== "busy") await this.start();
  }

  start(): Promise<void> {
    return this.work(async () => {
      const { cabinet } = this;
      if (!cabinet) return;
      const warned = this.undoWarning === "due";
      await this.enter(cabinet);
      const foundSave = cabinet.current && cabinet.unfinished;
      if (foundSave || (this.undoWarning === "due" && !warned)) return;

      this.undoWarning = "done";
      this.scores.record = undefined;
      await cabinet.session?.frames.settled();
      const session = await newSession(cabinet.next, this.world);
      this.remember();
      cabinet.started(session);
      await session.begin();
    });
  }

  /** Ends the game in progress. An abandoned game leaves no score. */
  async end(abandon = false): Promise<void> {
    const { cabinet, session, phase } = this;
    if (!cabinet || !session || phase === "busy" || phase === "over") return;
    if (abandon) this.abandoned.add(session);
    else this.abandoned.delete(session);
    if (phase === "running") await quit(session);
    else await this.work(() => quit(session));
    if (abandon && session.phase === "over") cabinet.session = undefined;
    this.changed();
  }

  focus(hasFocus: boolean): void {
    this.hasFocus = hasFocus;
    if (!hasFocus && this.session?.play.traits.steering === "keys") this.session.pause("focus");
  }

  removeSheets(evenWork: boolean): Promise<void> {
    return this.work(async () => {
      await this.cabinet?.session?.frames.settled();
      await removeSheets(this.workbook.batches, this.workbook.sheets, evenWork);
      for (const cabinet of this.cabinets.values()) cabinet.session = undefined;
      this.scores.record = undefined;
      await this.scores.refresh();
    });
  }

  private async cabinetOf(id: string): Promise<Cabinet> {
    const { games, newSeed } = this.parts;
    const listing = games.find((game) => game.id === id);
    if (!listing) {
      const known = games.map((game) => game.id).join(", ");
      throw new Problem(say("There is no game “{id}”. The games are {known}.", { id, known }));
    }
    const cabinet =
      this.cabinets.get(id) ?? new Cabinet(await listing.load(), newSeed, this.preferences.values.codes[id]);
    this.cabinets.set(id, cabinet);
    return cabinet;
  }

  /** Shows a cabinet, and learns from the workbook what is not yet known of it. */
  private async enter(cabinet: Cabinet): Promise<void> {
    this.cabinet?.session?.pause("asked");
    if (cabinet !== this.cabinet) this.scores.record = undefined;
    this.cabinet = cabinet;
    this.preferences.set({ game: cabinet.game.id });
    if (
      this.undoWarning === "unasked" &&
      (await isUntouchedWork(this.workbook.batches, this.workbook.sheets))
    ) {
      this.undoWarning = "due";
    }
    if (cabinet.opened) return;
    await this.scores.refresh();
    try {
      cabinet.restored(await savedSession(cabinet.game, this.world));
      cabinet.opened = true;
    } catch (error) {
      // Once the user has been told of a damaged save, their next Play may replace it.
      cabinet.opened = error instanceof DamagedSave;
      throw error;
    }
  }

  private remember(): void {
    if (!this.cabinet) return;
    const { game, codeToRemember } = this.cabinet;
    this.preferences.set({ codes: { ...this.preferences.values.codes, [game.id]: codeToRemember } });
  }
}
