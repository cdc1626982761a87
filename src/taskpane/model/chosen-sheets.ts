import type { GameSetup } from "../../engine/game-code";
import { type Message, Problem, say } from "../../engine/message";
import { choiceOfSheet, type ChoiceSetting, type SettingValues, sheetChosenBy } from "../../engine/settings";
import type { SheetPlan } from "../../engine/sheet-plan";
import type { Sheets } from "../../excel/sheets";
import type { GameSlot } from "./game-slot";

/** A setting holds a sheet's name, but what a person chose is the sheet. This follows it by its id. */
export class ChosenSheets {
  /** The id of each sheet that is chosen, by its role and the setting's value. */
  private readonly ids = new Map<string, string>();

  constructor(
    private readonly sheets: Sheets,
    private readonly slot: () => GameSlot | undefined,
  ) {}

  /** Whether the next game's settings name a sheet. */
  get any(): boolean {
    return sheetsIn(this.slot()?.next).length > 0;
  }

  /** Call it after each choice. A name that the last survey did not find keeps the sheet that it stood for. */
  note(): void {
    for (const { key, plan } of sheetsIn(this.slot()?.next)) {
      const id = this.sheets.find(plan)?.id;
      if (id) this.ids.set(key, id);
    }
  }

  /**
   * Surveys the workbook, and puts a renamed sheet's new name in the next game's settings, which it gives. A
   * deleted sheet gives way to the default: that is a `Problem`, unless there is someone to `tell`.
   */
  async follow(tell?: (notice: Message) => void): Promise<SettingValues> {
    const { sheets } = await this.sheets.look();
    const slot = this.slot();
    const settings = { ...slot?.next.settings };
    let deleted: Message | undefined;
    for (const { setting, key, plan } of sheetsIn(slot?.next)) {
      const id = this.ids.get(key);
      // A name that never stood for a sheet is left for Play to refuse.
      if (!id) continue;
      const now = sheets.find((facts) => facts.id === id) ?? this.sheets.find(plan);
      const fallback = setting.choices.find(({ value }) => value === setting.default)?.label ?? "";
      settings[setting.key] = now ? choiceOfSheet(setting, now.name) : setting.default;
      if (!now)
        deleted = say("“{name}” has been deleted, so {fallback} is chosen.", { name: plan.name, fallback });
    }
    slot?.correct(settings);
    this.note();
    if (deleted && !tell) throw new Problem(deleted);
    if (deleted) tell?.(deleted);
    return settings;
  }
}

interface Chosen {
  readonly setting: ChoiceSetting;
  readonly plan: SheetPlan;
  readonly key: string;
}

function sheetsIn(setup: GameSetup | undefined): Chosen[] {
  if (!setup) return [];
  const { game, settings } = setup;
  return game.settings.flatMap((setting) => {
    if (setting.kind !== "choice" || !setting.orSheet) return [];
    const value = String(settings[setting.key]);
    if (setting.choices.some((choice) => choice.value === value)) return [];
    const plan = { role: setting.orSheet, name: sheetChosenBy(value), oneOfMany: true };
    return { setting, plan, key: `${plan.role} ${value}` };
  });
}
