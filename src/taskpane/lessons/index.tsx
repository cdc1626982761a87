import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { say, type Message, type Translate } from "../../engine/message";
import type { SheetPlan } from "../../engine/sheet-plan";
import { COURSE } from "../../lessons/course";
import { changeProgress, readProgress, type DeviceStorage, type CourseRecord } from "../../lessons/progress";
import type { PanelWorkbook } from "../shared/panel";
import { Reading } from "./reading";
import { Workbench } from "./workbench";
import "./lessons.css";

export interface LessonsProps {
  readonly t: Translate;
  readonly storage: DeviceStorage;
  readonly workbook: PanelWorkbook;
  /** Makes the sheet if it is missing, and gives the name on its tab. */
  readonly nameOf: (plan: SheetPlan) => Promise<string>;
  /** Shows an alert; undefined clears it. */
  readonly report: (problem: Message | undefined) => void;
}

export function Lessons({ t, storage, workbook, nameOf, report }: LessonsProps): JSX.Element {
  const [progress, setProgress] = useState(() => readProgress(storage));
  // Kept apart from `progress`, which another workbook's pane can change.
  const [lesson, setLesson] = useState(() => COURSE.find(({ id }) => id === progress.current) ?? COURSE[0]);
  const change = (edit: (progress: CourseRecord) => void): void => setProgress(changeProgress(storage, edit));
  const next = COURSE[COURSE.indexOf(lesson) + 1];
  const passed = COURSE.filter(({ id }) => progress.passed.includes(id));

  const heading = useRef<HTMLHeadingElement>(null);
  const cameByNext = useRef(false);
  useEffect(() => {
    if (cameByNext.current) heading.current?.focus();
  }, [lesson]);

  function open(id: string, byNext: boolean): void {
    cameByNext.current = byNext;
    setLesson(COURSE.find((each) => each.id === id) ?? lesson);
    change((stored) => (stored.current = id));
  }

  return (
    <div class="lessons stack">
      <label class="field">
        {t(say("Lesson"))}
        <select lang="en" value={lesson.id} onChange={(event) => open(event.currentTarget.value, false)}>
          {COURSE.map((each, index) => (
            <option key={each.id} value={each.id}>
              {`${index + 1}. ${each.title}${passed.includes(each) ? " ✓" : ""}`}
            </option>
          ))}
        </select>
      </label>
      <label class="lessons-progress hint">
        {t(say("Passed: {passed} of {all}", { passed: passed.length, all: COURSE.length }))}
        <progress value={passed.length} max={COURSE.length} />
      </label>
      <p class="hint">
        {t(
          say(
            "Nothing runs until you press Run. Your code can then change the open workbook, as any add-in can, so practise in an empty one. Drafts and progress stay on this device.",
          ),
        )}
      </p>

      <h2 lang="en" tabIndex={-1} ref={heading}>
        {lesson.title}
      </h2>
      <Reading t={t} lesson={lesson} />
      <Workbench
        key={lesson.id}
        t={t}
        lesson={lesson}
        draft={progress.drafts[lesson.id]}
        sheets={{ nameOf, show: (plan) => workbook.show(plan) }}
        report={report}
        onEdit={(code) =>
          change(({ drafts }) => {
            if (code === lesson.starter) delete drafts[lesson.id];
            else drafts[lesson.id] = code;
          })
        }
        onPass={() => change((stored) => (stored.passed = [...new Set([...stored.passed, lesson.id])]))}
        onNext={next && (() => open(next.id, true))}
      />
    </div>
  );
}
