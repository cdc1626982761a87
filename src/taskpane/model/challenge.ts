import { effect, signal, untracked } from "@preact/signals";
import * as v from "valibot";
import type { Game } from "../../engine/game";
import type { GameSetup } from "../../engine/game-code";
import { say, type Translate } from "../../engine/message";
import type { RoundSnapshot } from "../../engine/session/session";
import type { SettingValues } from "../../engine/settings";
import type { Arcade } from "./arcade";
import type { GameSlot } from "./game-slot";
import { mainFigure } from "./headline";

const KEY = "challenges";
const WEEK = 7;

/** A day is its date as one number, such as 20240229. That number is also the seed of its challenges. */
type Day = number;

const Best = v.object({
  day: v.number(),
  /** Points, or seconds where the fastest win is the record. */
  result: v.number(),
  /** The English label and the value of each figure, the main one first. */
  figures: v.array(v.tuple([v.string(), v.union([v.string(), v.number()])])),
});
const Stored = v.object({
  format: v.literal(1),
  days: v.array(v.number()),
  /** By game, for the last day on which its challenge was played. */
  bests: v.record(v.string(), Best),
});

type Stored = v.InferOutput<typeof Stored>;
type Best = v.InferOutput<typeof Best>;

/** By the device's own calendar, so that a new challenge comes at the player's midnight. */
export function dayOf(date: Date, daysBefore = 0): Day {
  const day = new Date(date.getFullYear(), date.getMonth(), date.getDate() - daysBefore, 12);
  return day.getFullYear() * 10_000 + (day.getMonth() + 1) * 100 + day.getDate();
}

/** A challenge has the default settings, apart from those that suit the controls to the player's hands. */
export function isChallenge({ game, settings, seed }: GameSetup, day: Day): boolean {
  return seed === day && game.settings.every((one) => one.personal || settings[one.key] === one.default);
}

/** Today's challenge of each game, and the days on which this device has played one. */
export class Challenges {
  private readonly stored;
  /** Each game's settings from before its challenge was chosen. */
  private readonly before = new Map<Game, SettingValues>();

  constructor(
    private readonly arcade: Arcade,
    readonly now: () => Date = () => new Date(),
  ) {
    this.stored = signal(this.read());
  }

  /** Days in a row. It is not broken until a whole day has been missed. */
  get streak(): number {
    const first = this.playedOn(0) ? 0 : 1;
    let length = 0;
    while (this.playedOn(first + length)) length++;
    return length;
  }

  /** Whether each of the last seven days was played, today last. */
  get week(): boolean[] {
    return Array.from({ length: WEEK }, (_, index) => this.playedOn(WEEK - 1 - index));
  }

  bestToday({ id }: Game): Best | undefined {
    const best = this.stored.value.bests[id];
    return best?.day === dayOf(this.now()) ? best : undefined;
  }

  /** Whether Play would start today's challenge. */
  isChosen({ next }: GameSlot): boolean {
    return isChallenge(next, dayOf(this.now()));
  }

  async take(slot: GameSlot): Promise<void> {
    const { game, settings } = slot.next;
    const personal = game.settings.filter((one) => one.personal).map(({ key }) => key);
    if (!this.isChosen(slot)) this.before.set(game, settings);
    const kept = Object.entries(settings).filter(([key]) => personal.includes(key));
    if (this.arcade.choose(Object.fromEntries(kept), dayOf(this.now()))) await this.arcade.start();
  }

  leave({ game, next }: GameSlot): void {
    this.arcade.choose(this.before.get(game) ?? next.settings, "new");
  }

  /** A game counts if it could have set a record. One that ran over midnight counts for the day it began. */
  count(round: RoundSnapshot): void {
    const { setup, status, traits } = round;
    const timed = traits.record === "seconds";
    const now = this.now();
    const began = new Date(now.getTime() - 1000 * status.seconds);
    const day = [dayOf(now), dayOf(began)].find((one) => isChallenge(setup, one));
    const earned = timed ? status.outcome?.ending === "won" : status.outcome && status.score > 0;
    if (!day || !earned || status.marks.length > 0) return;

    const main = mainFigure(round);
    const figures = [...status.figures].sort((one, other) => Number(other === main) - Number(one === main));
    const result = timed ? status.seconds : status.score;
    // Another pane may have stored its own since we last looked.
    const stored = this.read();
    const best = stored.bests[setup.game.id];
    if (
      !best ||
      best.day < day ||
      (best.day === day && (timed ? result < best.result : result > best.result))
    ) {
      stored.bests[setup.game.id] = {
        day,
        result,
        figures: figures.map(({ label, value }) => [label.text, value]),
      };
    }
    if (!stored.days.includes(day)) stored.days.push(day);
    this.stored.value = stored;
    this.arcade.parts.device.write(KEY, JSON.stringify(stored));
  }

  /** For a chat. The last line is the code, so whoever reads it can play the same game. */
  resultLines({ game, listing }: GameSlot, t: Translate): string {
    const day = dayOf(this.now());
    const figures = this.bestToday(game)?.figures ?? [];
    return [
      `Sheet Arcade · ${t(listing.title)} · ${String(day).replace(/(\d\d)(\d\d)$/, "-$1-$2")}`,
      figures.map(([text, value]) => `${t({ text })}: ${value}`).join(" · "),
      `${this.week.map((played) => (played ? "🟩" : "⬜")).join("")} ${t(say("Days in a row: {days}", { days: this.streak }))}`,
      `${game.id}.${game.rulesVersion}#${day}`,
    ].join("\n");
  }

  private playedOn(daysBefore: number): boolean {
    return this.stored.value.days.includes(dayOf(this.now(), daysBefore));
  }

  private read(): Stored {
    return this.arcade.parts.device.readJson(KEY, Stored) ?? { format: 1, days: [], bests: {} };
  }
}

/** Counts each game as it ends, whichever tab is showing. */
export function followChallenges(arcade: Arcade, now?: () => Date): Challenges {
  const challenges = new Challenges(arcade, now);
  effect(() => {
    const { state, round } = arcade.slot?.snapshot ?? {};
    if (state?.phase === "over" && round) untracked(() => challenges.count(round));
  });
  return challenges;
}
