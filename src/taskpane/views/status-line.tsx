import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { formatCode } from "../../engine/game-code";
import { type Message, say } from "../../engine/message";
import { recordsOf } from "../../engine/records";
import type { PauseReason, Session } from "../../engine/session";
import type { Arcade } from "../model/arcade";
import type { Cabinet } from "../model/cabinet";
import type { ViewProps } from "./view";

/** A screen reader that read out every point would never catch up. */
const ANNOUNCE_EVERY = 2000;
/** Below this share of full speed, the pane says so. */
const NOTICEABLY_SLOW = 0.9;

const PAUSES: Record<PauseReason, Message> = {
  asked: say("Paused. Press Resume or P to go on."),
  restored: say("This workbook holds a saved game. Press Resume to go on with it."),
  focus: say("Paused, because keys reach the game only while this pane has the focus. Click Resume."),
  "other-sheet": say("Paused while you look at another sheet. Resume brings the game back."),
  gap: say("Paused, because the pane was asleep for a while. Press Resume to go on."),
  problem: say("Paused. Press Resume when that is put right."),
};

const EDITING = say("A cell is open for editing. Press Esc in the sheet, and the game goes on.");

const UNDO_WARNING = say(
  "Before you play here: the games add their own sheets and never touch yours, but playing clears Excel’s undo history, and co-authors will see it. A new workbook avoids both. Press Play to go ahead.",
);

export function StatusLine({ arcade, t, cabinet }: ViewProps & { cabinet: Cabinet }): JSX.Element {
  const { session, scores, phase } = arcade;
  const { game, settings } = cabinet.deal;
  const status = session?.play.status;
  const records = useMemo(
    () => recordsOf(game, [...scores.inWorkbook, ...scores.onDevice]),
    [game, scores.inWorkbook, scores.onDevice],
  );
  const best = records.get(formatCode(game, settings));
  const figure = phase === "running" ? status?.figures[0] : undefined;
  const announced = useSeldom(figure ? `${t(figure.label)}: ${figure.value}` : "");
  const speed = session && phase === "running" ? slowness(session) : undefined;

  return (
    <div class="status">
      <div role="status">
        <p class={phase}>{t(headline(arcade, cabinet))}</p>
        {arcade.undoWarning === "due" && <p class="notice">{t(UNDO_WARNING)}</p>}
      </div>
      <p class="visually-hidden" aria-live="polite">
        {announced}
      </p>
      {speed && <p class="hint">{t(speed)}</p>}
      {best && !speed && (
        <p class="hint">
          {t(
            game.traits(settings).record === "seconds"
              ? say("Best time: {result} s", { result: best.result })
              : say("Best score: {result}", { result: best.result }),
          )}
          {best.player && ` · ${best.player}`}
        </p>
      )}
    </div>
  );
}

function headline({ phase, session }: Arcade, { game }: Cabinet): Message {
  if (phase === "busy") return say("Waiting for Excel…");
  if (session?.waitingForEdit) return EDITING;
  if (!session || phase === "running") return game.aim;
  if (phase === "countdown") return say("Get ready: {count}", { count: session.countdown });
  const { outcome, figures } = session.play.status;
  if (phase === "paused" || !outcome) return PAUSES[session.pausedFor];
  const { label = "", value = "" } = figures[0] ?? {};
  return say("{cause} {label}: {value}", { cause: outcome.cause, label, value });
}

function slowness({ clock, play }: Session): Message | undefined {
  if (clock.speed >= NOTICEABLY_SLOW || play.traits.steering === "clicks") return undefined;
  const percent = Math.round(clock.speed * 100);
  if (!play.traits.lockstep) return say("Excel is slow, so the game runs at {percent}% speed.", { percent });
  const steps = ((1000 * clock.speed) / play.deal.game.tickLength(play.state) / clock.slowMotion).toFixed(1);
  return say("Excel is slow, so the game runs at {percent}% speed: {steps} steps a second.", {
    percent,
    steps,
  });
}

/** The text as it was at the last announcement. */
function useSeldom(text: string): string {
  const [announced, announce] = useState(text);
  const latest = useRef(text);
  latest.current = text;
  useEffect(() => {
    const timer = setInterval(() => announce(latest.current), ANNOUNCE_EVERY);
    return () => clearInterval(timer);
  }, []);
  return announced;
}
