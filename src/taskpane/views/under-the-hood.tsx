import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { say, type Translate } from "../../engine/message";
import { programFor } from "../../excel/painter/statements";
import { CopyButton } from "./copy-button";
import { GamePanel } from "./game-panel";
import type { ViewProps } from "./view";

const PLOTTED = 60;
const SLOW_MOTION = 5;
/** A repaint is far too long to read. Copy still takes all of it. */
const LONGEST_SHOWN = 4000;

/** Shows the painter's last frame. It exists, and listens, only while its section is open. */
export function UnderTheHood({ arcade, t }: ViewProps): JSX.Element {
  const { slot, phase, slowMotion } = arcade;
  const { painter, sheets } = arcade.workbook;
  const [times, setTimes] = useState<readonly number[]>([]);

  useEffect(() => {
    painter.onFrame = (took) => setTimes((before) => [...before, took].slice(-PLOTTED));
    return () => (painter.onFrame = undefined);
  }, [painter]);

  const plan = painter.lastPlan;
  const program = useMemo(
    () => programFor(plan.map(({ sheet, strokes }) => ({ name: sheets.nameOf(sheet), strokes }))),
    [plan, sheets.seen],
  );
  const canStep = phase === "running" || phase === "countdown" || phase === "paused";

  return (
    <div class="stack">
      <div class="row">
        <button aria-disabled={!canStep} onClick={() => canStep && void arcade.request("step")}>
          {t(say("Step"))}
        </button>
        <label class="check">
          <input
            type="checkbox"
            checked={slowMotion.value > 1}
            onChange={(event) => (slowMotion.value = event.currentTarget.checked ? SLOW_MOTION : 1)}
          />
          {t(say("Slow motion"))}
        </label>
      </div>
      <p class="hint">{t(say("A game that uses these sets no record."))}</p>
      {slot && <GamePanel arcade={arcade} t={t} slot={slot} part="Inside" />}
      {plan.length === 0 ? (
        <p>{t(say("Start a game to see what it asks of Excel."))}</p>
      ) : (
        <>
          <h3>{t(say("The last frame"))}</h3>
          <p>
            {t(
              say("Writes in its one request: {count}", {
                count: plan.flatMap(({ strokes }) => strokes).length,
              }),
            )}
          </p>
          <pre class="program" tabIndex={0} role="region" aria-label={t(say("The last frame"))} lang="en">
            {breakingAtDots(program.length > LONGEST_SHOWN ? `${program.slice(0, LONGEST_SHOWN)}…` : program)}
          </pre>
          <CopyButton t={t} label={say("Copy the statements")} text={() => program} />
          <Timings times={times} t={t} />
        </>
      )}
    </div>
  );
}

/** A statement is one chain, wider than the pane, which would otherwise wrap in the middle of a word. */
function breakingAtDots(code: string): ComponentChildren {
  return code.split(/(?=\.[a-z])/).map((link) => [link, <wbr />]);
}

function Timings({ times, t }: { times: readonly number[]; t: Translate }): JSX.Element | null {
  if (times.length === 0) return null;
  const slowest = Math.max(1, ...times);
  const median = [...times].sort((one, other) => one - other)[times.length >> 1] ?? 0;
  const summary = t(
    say("Excel took {median} ms for a typical recent frame, and {slowest} ms for the slowest.", {
      median: Math.round(median),
      slowest: Math.round(slowest),
    }),
  );
  return (
    <figure class="timings">
      <svg viewBox={`0 0 ${PLOTTED} 1`} preserveAspectRatio="none" aria-hidden="true">
        {times.map((took, index) => (
          <rect key={index} x={index} y={1 - took / slowest} width={0.75} height={took / slowest} />
        ))}
      </svg>
      <figcaption class="hint">{summary}</figcaption>
    </figure>
  );
}
