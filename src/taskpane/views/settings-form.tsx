import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { formatCode } from "../../engine/game-code";
import { say } from "../../engine/message";
import { choiceOfSheet, type ChoiceSetting, sheetChosenBy } from "../../engine/settings";
import type { GameSlot } from "../model/game-slot";
import { CopyButton } from "./copy-button";
import { CodeField, NumberField } from "./fields";
import { WatchButton } from "./replay-field";
import type { ViewProps } from "./view";

export function SettingsForm({ arcade, t, slot }: ViewProps & { slot: GameSlot }): JSX.Element {
  const { game, settings } = slot;
  const code = formatCode(game, slot.setup.settings, slot.setup.seed);
  const pasted = arcade.replays.pasted.value;
  const fields = game.settings.filter((setting) => setting.applies?.(settings) !== false);
  const choose = (key: string, value: string): boolean => arcade.choose({ ...settings, [key]: value });

  const [, redraw] = useState<unknown>();
  const lookForSheets = (): Promise<void> => arcade.lookForSheets().then(() => redraw({}));

  return (
    <section class="settings">
      <h2>{t(say("Settings"))}</h2>
      {fields.map(
        (setting) =>
          setting.kind !== "text" && (
            <label key={`${game.id}.${setting.key}`} class="field">
              {t(setting.label)}
              {setting.kind === "number" ? (
                <NumberField
                  least={setting.least}
                  most={setting.most}
                  text={String(settings[setting.key])}
                  commit={(text) => choose(setting.key, text)}
                />
              ) : (
                <select
                  value={settings[setting.key]}
                  onChange={(event) => choose(setting.key, event.currentTarget.value)}
                  onFocus={() => setting.orSheet && void lookForSheets()}
                >
                  {setting.choices.map(({ value, label }) => (
                    <option key={value} value={value}>
                      {t(label)}
                    </option>
                  ))}
                  <SheetChoices {...{ arcade, t, setting }} chosen={String(settings[setting.key])} />
                </select>
              )}
            </label>
          ),
      )}
      <div class="code">
        <label class="field">
          {t(say("Game code"))}
          <CodeField
            text={code}
            commit={(text) => void arcade.useCode(text)}
            typed={(text) => void arcade.replays.offer(text)}
          />
        </label>
        <CopyButton t={t} label={say("Copy")} text={() => code} />
        <button onClick={() => arcade.choose(settings, "new")}>{t(say("New seed"))}</button>
        {pasted && <WatchButton arcade={arcade} t={t} text={pasted} />}
      </div>
      {slot.setup.seed !== slot.next.seed && arcade.phase === "over" && (
        <p class="hint code">{t(say("This is the code of the game just played. Play takes a new seed."))}</p>
      )}
    </section>
  );
}

/** The user's own sheets of the setting's role, and the chosen one even if it is not there. */
function SheetChoices(props: ViewProps & { setting: ChoiceSetting; chosen: string }): JSX.Element | null {
  const { arcade, t, setting, chosen } = props;
  const found = arcade.workbook.sheets.seen.sheets.flatMap(({ marker, name }) =>
    setting.orSheet && marker?.role === setting.orSheet ? choiceOfSheet(setting, name) : [],
  );
  const own = [...new Set([...found, chosen])].filter(
    (one) => !setting.choices.some(({ value }) => value === one),
  );
  if (own.length === 0) return null;
  // Without `value` an option stands for its text, in which two spaces count as one.
  return (
    <optgroup label={t(say("Your own"))}>
      {own.map((value) => (
        <option key={value} value={value}>
          {sheetChosenBy(value)}
        </option>
      ))}
    </optgroup>
  );
}
