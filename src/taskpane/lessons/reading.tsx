import type { ComponentChildren, JSX } from "preact";
import { say, type Translate } from "../../engine/message";
import type { Lesson } from "../../lessons/lesson";
import { breaksIn, hangingIndent } from "./wrapping";

/** A lesson's explanation, its idea in both languages, and its task. */
export function Reading({ t, lesson }: { t: Translate; lesson: Lesson }): JSX.Element {
  return (
    <>
      {lesson.explanation.map((paragraph) => (
        <Prose key={paragraph} text={paragraph} />
      ))}
      <div class="lessons-examples">
        <figure>
          <figcaption>Office.js</figcaption>
          <Listing code={lesson.example.script} />
        </figure>
        <figure>
          <figcaption>VBA</figcaption>
          <Listing code={lesson.example.vba} />
        </figure>
      </div>
      <div class="notice">
        <h3>{t(say("Your task"))}</h3>
        <Prose text={lesson.task} />
      </div>
    </>
  );
}

/** A paragraph in English. Every second piece between backticks is code. */
export function Prose({ text }: { text: string }): JSX.Element {
  return (
    <p lang="en">
      {text.split("`").map((piece, index) => (index % 2 ? <code>{breakable(piece)}</code> : piece))}
    </p>
  );
}

export function Listing({ code }: { code: string }): JSX.Element {
  return (
    <pre lang="en" dir="ltr" translate={false}>
      {code
        .trimEnd()
        .split("\n")
        .map((line) => (
          <span class="lessons-line" style={hangingIndent(line)}>
            {breakable(line)}
            {"\n"}
          </span>
        ))}
    </pre>
  );
}

function breakable(code: string): ComponentChildren {
  const starts = [0, ...breaksIn(code)];
  return starts.map((start, index) => [index > 0 && <wbr />, code.slice(start, starts[index + 1])]);
}
