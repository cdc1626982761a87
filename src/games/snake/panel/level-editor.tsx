import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Problem, say } from "../../../engine/message";
import { levelSheet, paintedSheet } from "../level-sheet";
import { builtInLevel, type Level } from "../levels";
import type { Settings } from "../settings";
import type { State } from "../state";
import type { PanelProps, Working } from "../../../taskpane/shared/panel";

export function LevelEditor(props: PanelProps<Settings, State>): JSX.Element {
  const { settings, look, phase, state, choose, work, t } = props;
  const [typed, setTyped] = useState(t(say("My level")));
  const [opened, setOpened] = useState<string>();
  const builtIn = builtInLevel(settings.level);
  const busy = phase === "busy";

  const make = async ({ workbook }: Working, from?: Level): Promise<void> => {
    const name = typed.trim();
    if (builtInLevel(name.toLowerCase())) {
      throw new Problem(say("“{name}” is the name of a built-in level. Choose another.", { name }));
    }
    await workbook.add(paintedSheet(name, look, from));
    choose({ level: name });
    setOpened(name);
  };
  // A built-in level has to stay the same for everybody, so the user edits a copy.
  const edit = async (working: Working): Promise<void> => {
    if (builtIn) return make(working, builtIn);
    await working.workbook.show(paintedSheet(settings.level, look));
    setOpened(settings.level);
  };

  return (
    <section class="stack">
      <h2>{t(say("Paint a level"))}</h2>
      <p class="hint">
        {t(
          say(
            "With Excel's fill bucket, dark cells are obstacles and blue ones are food. That works on the board too, while the game is paused.",
          ),
        )}
      </p>
      <label class="field">
        {t(say("Name of a new level"))}
        <input
          type="text"
          maxLength={31}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      <div class="row">
        <button type="button" disabled={busy} onClick={() => void work(make)}>
          {t(say("New level"))}
        </button>
        <button type="button" disabled={busy} onClick={() => void work(edit)}>
          {t(say("Edit level"))}
        </button>
        {opened !== undefined && (
          <button type="button" disabled={busy} onClick={() => choose({ level: opened }, true)}>
            {t(say("Try the level"))}
          </button>
        )}
        {state?.levelChanged && (
          <button
            type="button"
            disabled={busy}
            onClick={() => void work(({ workbook }) => workbook.rewrite(levelSheet(settings.level, look)))}
          >
            {t(say("Restore the built-in level"))}
          </button>
        )}
      </div>
      {builtIn && (
        <p class="hint">
          {t(say("Edit level starts the new level from a copy of {level}.", { level: builtIn.label }))}
        </p>
      )}
    </section>
  );
}
