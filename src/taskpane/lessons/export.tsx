import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { say, type Message, type Translate } from "../../engine/message";
import type { Lesson } from "../../lessons/lesson";

/** The code as a Script Lab snippet. It is shown as text because a task pane cannot rely on downloads. */
export function Export({ t, lesson, code }: { t: Translate; lesson: Lesson; code: string }): JSX.Element {
  const [open, setOpen] = useState(false);
  const [snippet, setSnippet] = useState("");
  const [note, setNote] = useState<Message>();
  const box = useRef<HTMLTextAreaElement>(null);

  useEffect(() => {
    if (!open) return;
    setNote(undefined);
    import("../../lessons/script-lab").then(
      ({ exportSnippet }) => setSnippet(exportSnippet(lesson, code)),
      () => setNote(say("The export could not be loaded. Check your connection, then open it again.")),
    );
  }, [open, lesson, code]);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(snippet);
      setNote(say("Copied."));
    } catch {
      box.current?.focus();
      box.current?.select();
      setNote(
        say("The pane may not use the clipboard. The snippet is selected, so copy it with the keyboard."),
      );
    }
  }

  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t(say("Export to Script Lab"))}</summary>
      <div class="stack">
        <p>{t(say("Copy this snippet. In Microsoft's Script Lab add-in, choose Import and paste it."))}</p>
        <textarea readOnly rows={6} wrap="off" aria-label={t(say("Snippet"))} value={snippet} ref={box} />
        <div class="row">
          <button disabled={!snippet} onClick={() => void copy()}>
            {t(say("Copy the snippet"))}
          </button>
        </div>
        <p class="hint" aria-live="polite">
          {note && t(note)}
        </p>
      </div>
    </details>
  );
}
