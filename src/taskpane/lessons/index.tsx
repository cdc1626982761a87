import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { say } from "../../engine/message";
import { COURSES, findLesson } from "../../lessons/courses";
import { PLAYGROUND } from "../../lessons/playground";
import type { ViewProps } from "../views/view";
import { LessonPage } from "./lesson-page";
import { PlaygroundPage } from "./playground-page";
import { schoolOf } from "./school";
import "./lessons.css";

export function Lessons({ arcade, t }: ViewProps): JSX.Element {
  const school = schoolOf(arcade, new URLSearchParams(location.search).get("lesson") ?? undefined);
  const page = school.page.value;
  const { passed } = school.progress.value;
  const lessons = findLesson(page.lesson?.id)?.course.lessons;
  const done = lessons?.filter(({ id }) => passed.includes(id)).length ?? 0;

  // The panes of other workbooks share the drafts and the progress.
  useEffect(() => {
    const refresh = (): void => school.refresh();
    refresh();
    addEventListener("storage", refresh);
    addEventListener("focus", refresh);
    return () => {
      removeEventListener("storage", refresh);
      removeEventListener("focus", refresh);
    };
  }, [school]);

  return (
    <div class="lessons stack">
      <div class="lessons-choice">
        <select
          aria-label={t(say("Lesson"))}
          value={page.lesson?.id ?? PLAYGROUND}
          onChange={(event) => school.open(event.currentTarget.value)}
        >
          <option value={PLAYGROUND}>{t(say("Playground"))}</option>
          {COURSES.map((course) => (
            <optgroup key={course.title} label={course.title} lang="en">
              {course.lessons.map(({ id, title }, index) => (
                <option key={id} value={id}>
                  {`${index + 1}. ${title}${passed.includes(id) ? " ✓" : ""}`}
                </option>
              ))}
            </optgroup>
          ))}
        </select>
        {lessons && (
          <label class="lessons-progress hint">
            {t(say("Passed: {passed} of {all}", { passed: done, all: lessons.length }))}
            <progress value={done} max={lessons.length} />
          </label>
        )}
      </div>
      {page.lesson ? (
        <LessonPage t={t} school={school} lesson={page.lesson} bench={page.bench} />
      ) : (
        <PlaygroundPage t={t} school={school} {...page} />
      )}
    </div>
  );
}
