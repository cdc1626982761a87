import type { JSX } from "preact";
import { say } from "../../../engine/message";
import { copy } from "../../../taskpane/shared/clipboard";
import type { SnakeProps } from "./on-demand";
import { ownEntryAsText, putEntryText } from "./pilot-actions";

/** One field serves both ways: it shows the entry that was copied, and takes one that is pasted. */
export function EntryTools(props: SnakeProps): JSX.Element {
  const { phase, kept, notify, t } = props;
  const open = kept("snake.entry-open", false);
  const text = kept("snake.entry", "");
  const busy = phase === "busy";

  const copyOwn = async (): Promise<void> => {
    const own = await ownEntryAsText(props);
    if (own === undefined) return;
    text.value = own;
    notify(
      (await copy(own))
        ? say("Your entry is copied. Paste it into a mail or a form.")
        : say("Your entry is in the field. Copy it from there."),
    );
  };

  return (
    <details open={open.value} onToggle={(event) => (open.value = event.currentTarget.open)}>
      <summary>{t(say("Enter a league"))}</summary>
      <div class="stack">
        <p class="hint">
          {t(say("An entry is your name and all that you put on the Pilot sheet, as one piece of text."))}
        </p>
        <div class="row">
          <button type="button" aria-disabled={busy} onClick={() => busy || void copyOwn()}>
            {t(say("Copy my entry"))}
          </button>
        </div>
        <label class="field">
          {t(say("An entry as text"))}
          <textarea
            class="snake-entry"
            rows={2}
            spellcheck={false}
            value={text.value}
            onInput={(event) => (text.value = event.currentTarget.value)}
          />
        </label>
        <div class="row">
          <button type="button" disabled={busy} onClick={() => void putEntryText(props, text.value)}>
            {t(say("Put this entry on the Pilot sheet"))}
          </button>
        </div>
      </div>
    </details>
  );
}
