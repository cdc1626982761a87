import { computed, signal } from "@preact/signals";
import * as v from "valibot";
import type { Game } from "../../engine/game";
import { formatCode } from "../../engine/game-code";
import type { Message, Translate } from "../../engine/message";
import { recordsOf, Score, scoreOf } from "../../engine/records";
import { type FinishedGame, saveSheet, waitingPatch } from "../../engine/saved-game";
import { reasonFor } from "../../engine/screen";
import type { Scores } from "../../engine/session/dependencies";
import { framesOnDemand } from "../../engine/session/frames";
import type { Play } from "../../engine/session/play";
import type { SettingValues } from "../../engine/settings";
import { Shown } from "../../engine/shown";
import type { Operations } from "../../excel/operations";
import { readScores, writeScore } from "../../excel/scores-sheet";
import type { Workbook } from "../../excel/workbook";
import type { Device } from "./device";
import type { Messages } from "./messages";
import type { Preferences } from "./preferences";

const KEY = "bests";
const Stored = v.object({ format: v.literal(1), scores: v.array(Score) });

interface Entry {
  readonly game: Game;
  readonly finished: FinishedGame;
  /** The Scores sheet may have it already. */
  again: boolean;
}

interface Neighbours {
  readonly workbook: Workbook;
  readonly operations: Operations;
  readonly messages: Messages;
  readonly preferences: Preferences;
}

/** Moves finished games from their save sheets to the Scores sheet, and keeps the bests on the device. */
export class Scorekeeper implements Scores {
  private readonly here = signal<readonly Score[]>([]);
  private readonly mine = signal<readonly Score[]>([]);
  private readonly newRecord = signal<Entry>();
  private readonly refusal = signal<Message>();
  private readonly records = computed(() => ({
    scores: [...this.here.value, ...this.mine.value],
    byGame: new Map<Game, Map<string, Score>>(),
  }));
  private entries: Entry[] = [];

  constructor(
    private readonly arcade: Neighbours,
    private readonly device: Device,
    private readonly translate: Translate,
  ) {
    this.mine.value = device.readJson(KEY, Stored)?.scores ?? [];
  }

  get inWorkbook(): readonly Score[] {
    return this.here.value;
  }

  get onDevice(): readonly Score[] {
    return this.mine.value;
  }

  /** The game that has just set a record, until its player has given a name or moved on. */
  get record(): FinishedGame | undefined {
    return this.newRecord.value?.finished;
  }

  /** Why the waiting scores could not be written. They are tried again with the next. */
  get problem(): Message | undefined {
    return this.refusal.value;
  }

  /** The pane asks at every frame, so a game's records are worked out once for each change of the scores. */
  recordFor(game: Game, settings: SettingValues): Score | undefined {
    return this.recordsIn(game).get(formatCode(game, settings));
  }

  /** Keyed by the code without a seed. */
  recordsIn(game: Game): ReadonlyMap<string, Score> {
    const { scores, byGame } = this.records.value;
    const records = byGame.get(game) ?? recordsOf(game, scores);
    byGame.set(game, records);
    return records;
  }

  /** It goes by the last survey, and belongs inside an operation. Trouble with Scores stops no game. */
  async read(): Promise<void> {
    this.mine.value = this.device.readJson(KEY, Stored)?.scores ?? [];
    this.here.value = await readScores(this.arcade.workbook).catch(() => this.here.peek());
  }

  describe(play: Play): FinishedGame {
    const [date, { player }] = [Date.now(), this.arcade.preferences.values];
    return {
      id: date.toString(36) + Math.random().toString(36).slice(2, 7),
      date,
      score: scoreOf(play, player),
    };
  }

  waiting(game: Game): FinishedGame[] {
    return this.entries.filter((entry) => entry.game === game).map(({ finished }) => finished);
  }

  /** The row is written at once under the last name given. */
  add(game: Game, finished: FinishedGame): void {
    const { score } = finished;
    const entry = { game, finished, again: false };
    const isBest = (scores: readonly Score[]): boolean =>
      [...recordsOf(game, [...scores, score]).values()].includes(score);
    this.newRecord.value = isBest(this.inWorkbook) || isBest(this.onDevice) ? entry : undefined;
    this.keepBest(game, score);
    this.entries.push(entry);
    void this.write();
  }

  recover(game: Game, found: readonly FinishedGame[]): void {
    const unknown = found.filter(({ id }) => !this.entries.some(({ finished }) => finished.id === id));
    for (const finished of unknown) {
      this.keepBest(game, finished.score);
      this.entries.push({ game, finished, again: true });
    }
    if (unknown.length > 0) void this.write();
  }

  nameRecord(player: string): Promise<void> {
    const entry = this.newRecord.peek();
    this.moveOn();
    if (entry && player !== entry.finished.score.player) {
      const before = JSON.stringify(entry.finished.score);
      const score = { ...entry.finished.score, player };
      this.store((bests) => bests.map((best) => (JSON.stringify(best) === before ? score : best)));
      this.entries.push({ ...entry, finished: { ...entry.finished, score }, again: true });
    }
    return this.write();
  }

  moveOn(): void {
    this.newRecord.value = undefined;
  }

  /** The sheets have been removed. */
  forget(): void {
    this.entries = [];
    this.refusal.value = undefined;
    this.moveOn();
  }

  async write(): Promise<void> {
    const { operations, messages } = this.arcade;
    const attempt = async (): Promise<void> => {
      messages.withdraw(this.refusal.peek());
      try {
        await this.writeWaiting();
        this.refusal.value = undefined;
      } catch (error) {
        messages.report((this.refusal.value = reasonFor(error)));
      }
    };
    await operations.run(attempt, { background: true });
  }

  /** The new is written before the old is cleared: first the row, then the cell in which it waited. */
  async writeWaiting(): Promise<void> {
    const { workbook } = this.arcade;
    for (let entry; (entry = this.entries[0]); this.entries.shift()) {
      const { game, finished, again } = entry;
      entry.again = true;
      const { score, date } = finished;
      this.here.value = await writeScore(workbook, this.translate, { score, date: new Date(date), again });

      const plan = saveSheet(game);
      if (!workbook.sheets.find(plan)) continue;
      const paint = framesOnDemand(new Shown(this.translate), (changes) => workbook.paint([plan], changes));
      await paint({ patches: [waitingPatch(game, this.waiting(game).slice(1))] });
    }
  }

  /** Only the best that this score beats is dropped, so one that this version cannot read stays. */
  private keepBest(game: Game, score: Score): void {
    this.store((bests) => {
      const before = [...recordsOf(game, bests).values()];
      const after = [...recordsOf(game, [...bests, score]).values()];
      if (!after.includes(score)) return bests;
      return [...bests.filter((best) => after.includes(best) || !before.includes(best)), score];
    });
  }

  /** Another pane may have stored its own since we last looked. */
  private store(change: (bests: readonly Score[]) => readonly Score[]): void {
    const before = this.device.readJson(KEY, Stored)?.scores ?? [];
    const scores = (this.mine.value = change(before));
    if (scores !== before) this.device.write(KEY, JSON.stringify({ format: 1, scores }));
  }
}
