import type { JSX } from "preact";
import { formatCode } from "../../engine/game-code";
import { say } from "../../engine/message";
import type { ChoiceSetting } from "../../engine/settings";
import type { Arcade } from "../model/arcade";
import type { Cabinet } from "../model/cabinet";
import { CopyButton } from "./copy-button";
import { CodeField, NumberField } from "./fields";
import type { ViewProps } from "./view";

export function SettingsForm({ arcade, t, cabinet }: ViewProps & { cabinet: Cabinet }): JSX.Element {
  const { game, settings, seed } = cabinet.deal;
  const fields = game.settings.filter((setting) => setting.applies?.(settings) !== false);
  // A text setting, such as a board of the user's own, has no field, so it gives way to any that has.
  const cleared = Object.fromEntries(
    fields.filter(({ kind }) => kind === "text").map(({ key }) => [key, ""]),
  );
  const choose = (key: string, value: string): void =>
    arcade.choose({ ...settings, ...cleared, [key]: value });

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
                  onFocus={() => setting.orSheet && lookForSheets(arcade)}
                >
                  {setting.choices.map(({ value, label }) => (
                    <option key={value} value={value}>
                      {t(label)}
                    </option>
                  ))}
                  {sheetChoices(arcade, setting, String(settings[setting.key])).map((name) => (
                    <option key={name}>{name}</option>
                  ))}
                </select>
              )}
            </label>
          ),
      )}
      <div class="code">
        <label class="field">
          {t(say("Game code"))}
          <CodeField text={formatCode(game, settings, seed)} commit={(text) => void arcade.useCode(text)} />
        </label>
        <CopyButton t={t} label={say("Copy")} text={() => formatCode(game, settings, seed)} />
        <button onClick={() => arcade.choose(settings)}>{t(say("New seed"))}</button>
      </div>
    </section>
  );
}

/** The user's own sheets of the setting's role, and the chosen one even if it has gone. */
function sheetChoices({ workbook }: Arcade, { orSheet, choices }: ChoiceSetting, chosen: string): string[] {
  const names = workbook.sheets.seen.sheets.flatMap(({ marker, name }) =>
    orSheet && marker?.role === orSheet ? name : [],
  );
  return [...new Set([...names, chosen])].filter(
    (name) => !choices.some(({ value }) => value === name.toLowerCase()),
  );
}

/** A sheet may have been copied or renamed since we last looked. If Excel refuses, the old list will do. */
function lookForSheets(arcade: Arcade): void {
  arcade.workbook.sheets.look().then(arcade.changed, () => undefined);
}
