import type { JSX } from "preact";
import { useEffect, useReducer, useState } from "preact/hooks";
import { say, type Message, type Translate } from "../../engine/message";
import { Desk } from "../../lessons/desk";
import type { Lesson } from "../../lessons/lesson";
import type { OwnSheets } from "../../lessons/sheets";
import { Editor } from "./editor";
import { Export } from "./export";
import { Keys } from "./keys";
import { Listing, Prose } from "./reading";
import { Results } from "./results";

interface WorkbenchProps {
  readonly t: Translate;
  readonly lesson: Lesson;
  readonly draft: string | undefined;
  readonly sheets: OwnSheets;
  readonly report: (problem: Message | undefined) => void;
  readonly onEdit: (code: string) => void;
  readonly onPass: () => void;
  /** Undefined in the last lesson. */
  readonly onNext: (() => void) | undefined;
}

/** The editor and all that acts on it. There is one for each lesson, and leaving it stops the program. */
export function Workbench(props: WorkbenchProps): JSX.Element {
  const { t, lesson, sheets, report, onNext } = props;
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const [desk] = useState(() => new Desk(lesson, { sheets, report, changed: redraw }));
  const [code, setCode] = useState(props.draft ?? lesson.starter);
  /** The learner's own code, after the starter or the solution has taken its place. */
  const [replaced, setReplaced] = useState<string>();
  const [replacement, setReplacement] = useState<{ code: string }>();
  useEffect(() => () => void desk.stop(), [desk]);

  function edit(text: string): void {
    setCode(text);
    props.onEdit(text);
  }

  function replace(text: string): void {
    if (code !== lesson.starter && code !== lesson.solution) setReplaced(code);
    setReplacement({ code: text });
    edit(text);
  }

  async function check(): Promise<void> {
    await desk.check(code);
    if (desk.verdict?.passed) props.onPass();
  }

  const { activity, program } = desk;
  return (
    <>
      <Editor
        t={t}
        code={code}
        replacement={replacement}
        fault={desk.verdict?.line ? desk.verdict : desk.fault}
        onEdit={edit}
        onRun={(text) => void desk.run(text)}
      />
      {/* None of these is ever disabled, which would drop the keyboard's focus as it is pressed. */}
      <div class="row lessons-controls">
        <button class="primary" onClick={() => void desk.run(code)}>
          {t(say("Run"))}
        </button>
        <button aria-disabled={activity === "idle"} onClick={() => activity !== "idle" && void desk.stop()}>
          {t(say("Stop"))}
        </button>
        <button
          aria-disabled={activity === "checking"}
          onClick={() => activity !== "checking" && void check()}
        >
          {t(say("Check"))}
        </button>
      </div>
      {activity === "running" && program?.listeners.hearKeys && (
        <Keys t={t} press={(key) => program.listeners.press(key)} />
      )}
      <Results t={t} desk={desk} lesson={lesson} />
      {desk.verdict?.passed && onNext && (
        <button class="primary" onClick={onNext}>
          {t(say("Next lesson"))}
        </button>
      )}

      <details>
        <summary>{t(say("Hint"))}</summary>
        <Prose text={lesson.hint} />
      </details>
      <details>
        <summary>{t(say("Solution"))}</summary>
        <Listing code={lesson.solution} />
        <button onClick={() => replace(lesson.solution)}>{t(say("Put the solution in the editor"))}</button>
      </details>
      <Export t={t} lesson={lesson} code={code} />
      <div class="row">
        <button onClick={() => replace(lesson.starter)}>{t(say("Reset the code"))}</button>
        {replaced !== undefined && replaced !== code && (
          <button onClick={() => replace(replaced)}>{t(say("Bring back my code"))}</button>
        )}
      </div>
    </>
  );
}
