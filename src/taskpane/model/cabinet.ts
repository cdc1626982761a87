import type { Game } from "../../engine/game";
import { type GameSetup, formatCode, parseCode, settingsOf } from "../../engine/game-code";
import type { Session } from "../../engine/session";
import { completeSettings, type SettingValues } from "../../engine/settings";

/** One game's place in the arcade: the game in progress, and what the next one will be. */
export class Cabinet {
  session?: Session;
  /** The workbook has been searched for a saved game. Until then a new one might overwrite it unseen. */
  opened = false;
  /** The user has chosen something other than the game in progress, which stays saved until they start it. */
  wantsNew = false;
  next: GameSetup;

  /** A seed that the user gave is played again; one that we drew is played once. */
  private pinned = false;

  constructor(
    readonly game: Game,
    private readonly newSeed: () => number,
    rememberedCode: string | undefined,
  ) {
    this.next = { game, settings: remembered(game, rememberedCode), seed: newSeed() };
  }

  /** The session that the main button acts on, or that has just ended. */
  get current(): Session | undefined {
    return this.wantsNew ? undefined : this.session;
  }

  get unfinished(): Session | undefined {
    return this.session?.phase === "over" ? undefined : this.session;
  }

  /** What the settings and the code in the pane describe. */
  get deal(): GameSetup {
    return (!this.wantsNew && this.unfinished?.play.deal) || this.next;
  }

  /** The next game's settings, less those that only make sense in this workbook. */
  get codeToRemember(): string {
    const portable = this.game.settings.filter((setting) => {
      const value = this.next.settings[setting.key];
      return (
        setting.kind === "number" ||
        (setting.kind === "choice" && setting.choices.some((choice) => choice.value === value))
      );
    });
    const given = Object.fromEntries(portable.map(({ key }) => [key, this.next.settings[key] ?? ""]));
    return formatCode(this.game, completeSettings(this.game.settings, given));
  }

  choose(settings: SettingValues, seed?: number): void {
    this.next = {
      game: this.game,
      settings: completeSettings(this.game.settings, settings),
      seed: seed ?? this.newSeed(),
    };
    this.pinned = seed !== undefined;
    this.wantsNew = true;
  }

  /** Asking for the very game that is saved, as a reloaded page does, means going on with it. */
  preferSaved(): void {
    const saved = this.unfinished?.play.deal;
    const seed = (deal: GameSetup): number | undefined => (this.pinned ? deal.seed : undefined);
    const code = (deal: GameSetup): string => formatCode(deal.game, deal.settings, seed(deal));
    if (saved && code(saved) === code(this.next)) this.wantsNew = false;
  }

  started(session: Session): void {
    this.session = session;
    this.wantsNew = false;
    if (!this.pinned) this.next = { ...this.next, seed: this.newSeed() };
  }

  restored(session: Session | undefined): void {
    this.session = session;
    if (session && !this.wantsNew) this.next = { ...this.next, settings: session.play.deal.settings };
  }
}

function remembered(game: Game, code: string | undefined): SettingValues {
  try {
    return settingsOf(parseCode(code ?? game.id), game);
  } catch {
    return completeSettings(game.settings, {}); // Another version remembered something that this one lacks.
  }
}
