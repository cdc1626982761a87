import * as v from "valibot";
import type { Game } from "../../engine/game";
import type { Message, Translate } from "../../engine/message";
import type { Play } from "../../engine/play";
import { recordsOf, type Score, scoreOf } from "../../engine/records";
import { reasonFor } from "../../engine/screen";
import { readScores, writeScore } from "../../excel/scores-sheet";
import type { Workbook } from "../../excel/workbook";
import type { Device } from "./device";

const KEY = "bests";
const Stored = v.object({
  format: v.literal(1),
  scores: v.array(
    v.object({
      player: v.string(),
      code: v.string(),
      result: v.number(),
      moves: v.number(),
      seconds: v.number(),
      ending: v.string(),
      marks: v.string(),
    }),
  ),
});

interface Entry {
  readonly score: Score;
  readonly date: Date;
  again: boolean;
}

/** Puts finished games on the Scores sheet, and keeps the personal bests on the device. */
export class Scorekeeper {
  inWorkbook: readonly Score[] = [];
  onDevice: readonly Score[];
  /** The game that has just set a record, until its player has given a name or moved on. */
  record?: Entry;
  /** Why the waiting scores could not be written. They are tried again with the next. */
  problem?: Message;
  /** Resolves once every score so far has been written or refused. */
  written = Promise.resolve();

  private readonly waiting: Entry[] = [];

  constructor(
    private readonly workbook: Workbook,
    private readonly device: Device,
    private readonly translate: Translate,
    private readonly changed: () => void,
  ) {
    this.onDevice = device.readJson(KEY, Stored)?.scores ?? [];
  }

  async refresh(): Promise<void> {
    this.inWorkbook = await readScores(this.workbook);
    this.changed();
  }

  /** The row is written at once under the last name given, so closing the pane cannot lose it. */
  add(play: Play, player: string): Promise<void> {
    const { game } = play.deal;
    const entry = { score: scoreOf(play, player), date: new Date(), again: false };
    const isBest = (scores: readonly Score[]): boolean =>
      [...recordsOf(game, [...scores, entry.score]).values()].includes(entry.score);
    this.record = isBest(this.inWorkbook) || isBest(this.onDevice) ? entry : undefined;
    this.keepBests(game, entry.score);
    this.waiting.push(entry);
    return this.write();
  }

  nameRecord(player: string): Promise<void> {
    const { record } = this;
    this.record = undefined;
    if (record && player !== record.score.player) {
      const score = { ...record.score, player };
      this.store(this.onDevice.map((best) => (best === record.score ? score : best)));
      this.waiting.push({ ...record, score, again: true });
    }
    return this.write();
  }

  write(): Promise<void> {
    this.changed();
    return (this.written = this.written.then(async () => {
      try {
        for (let entry; (entry = this.waiting[0]); this.waiting.shift()) {
          const { again } = entry;
          entry.again = true;
          this.inWorkbook = await writeScore(this.workbook, this.translate, { ...entry, again });
        }
        this.problem = undefined;
      } catch (error) {
        this.problem = reasonFor(error);
      }
      this.changed();
    }));
  }

  /** Only the best that this score beats is dropped, so one that this version cannot read stays. */
  private keepBests(game: Game, score: Score): void {
    const before = [...recordsOf(game, this.onDevice).values()];
    const after = [...recordsOf(game, [...this.onDevice, score]).values()];
    if (!after.includes(score)) return;
    this.store([...this.onDevice.filter((best) => after.includes(best) || !before.includes(best)), score]);
  }

  private store(scores: readonly Score[]): void {
    this.onDevice = scores;
    this.device.write(KEY, JSON.stringify({ format: 1, scores }));
  }
}
