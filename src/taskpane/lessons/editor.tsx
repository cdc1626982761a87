import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { say, type Translate } from "../../engine/message";
import type { Fault } from "../../lessons/runner/explain";
import type { CodeView } from "./code-view";

interface EditorProps {
  readonly t: Translate;
  readonly code: string;
  /** Its line is marked until the next edit. */
  readonly fault: Fault | undefined;
  readonly onEdit: (code: string) => void;
  readonly onRun: (code: string) => void;
}

/** CodeMirror, which is large and so is fetched only now. If it cannot be, a plain text box will do. */
export function Editor(props: EditorProps): JSX.Element {
  const { t, code, fault, onEdit } = props;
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
  // Effects run late, so `code` may be a few keystrokes old by now.
  useEffect(() => view?.show(latest.current.code), [view, code]);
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
