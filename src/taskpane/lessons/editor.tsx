import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { say, type Translate } from "../../engine/message";
import type { Diagnosis } from "../../lessons/runner/explain";
import type { CodeView } from "./code-view";

interface EditorProps {
  readonly t: Translate;
  /** What the editor last reported. It is read only at the start: from then on the editor has the truth. */
  readonly code: string;
  /** Each new one takes the place of the text. */
  readonly replacement: { readonly code: string } | undefined;
  /** Its line is marked until the next edit. */
  readonly fault: Diagnosis | undefined;
  readonly onEdit: (code: string) => void;
  readonly onRun: (code: string) => void;
}

/** CodeMirror, which is large and so is fetched only now. If it cannot be, a plain text box will do. */
export function Editor(props: EditorProps): JSX.Element {
  const { t, code, replacement, fault, onEdit } = props;
  const label = t(say("Your code"));
  const [view, setView] = useState<CodeView>();
  const [failed, setFailed] = useState(false);
  const parent = useRef<HTMLDivElement>(null);
  const latest = useRef(props);
  latest.current = props;

  useEffect(() => {
    import("./code-view").then(
      ({ CodeView }) => {
        if (!parent.current) return;
        const made = new CodeView(parent.current, {
          code: latest.current.code,
          attributes: { "aria-label": label, "aria-describedby": "lessons-editor-keys", lang: "en" },
          onEdit: (text) => latest.current.onEdit(text),
          onRun: (text) => latest.current.onRun(text),
        });
        setView(made);
      },
      () => setFailed(true),
    );
  }, []);
  useEffect(() => () => view?.destroy(), [view]);
  // Effects run late. One that followed `code` would undo a quick keystroke, and then its own undoing.
  useEffect(() => replacement && view?.show(replacement.code), [replacement]);
  useEffect(() => view?.mark(fault?.line), [view, fault]);

  if (failed) {
    return (
      <textarea
        rows={14}
        aria-label={label}
        spellcheck={false}
        value={code}
        onInput={(event) => onEdit(event.currentTarget.value)}
      />
    );
  }
  return (
    <div>
      <div class="lessons-editor" dir="ltr" aria-busy={!view} ref={parent} />
      <p class="hint" id="lessons-editor-keys">
        {t(say("Ctrl+Enter runs the code. Tab leaves the editor."))}
      </p>
    </div>
  );
}
