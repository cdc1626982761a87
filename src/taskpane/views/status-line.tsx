import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { type Message, say } from "../../engine/message";
import type { RoundSnapshot } from "../../engine/session/session";
import type { PauseReason } from "../../engine/session/state";
import type { Arcade } from "../model/arcade";
import type { GameSlot } from "../model/game-slot";
import type { ViewProps } from "./view";

/** A screen reader that read out every point would never catch up. */
const ANNOUNCE_EVERY = 2000;
/** Below this share of full speed, the pane says so. */
const NOTICEABLY_SLOW = 0.9;

const PAUSES: Record<PauseReason, Message> = {
  asked: say("Paused. Press Resume or P to continue."),
  typing: say("Paused while a field has the keys. Press Resume to continue."),
  step: say("Steer with the keys, then press Step again, or Resume."),
  restored: say("This workbook holds a saved game. Press Resume to continue it."),
  focus: say("Paused, because keys reach the game only while this pane has the focus. Click Resume."),
  "other-sheet": say("Paused while you look at another sheet. Resume brings the game back."),
  gap: say("Paused, because the pane was asleep for a while. Press Resume to continue."),
  problem: say("Paused. Press Resume when that is put right."),
};

const PILOTED = say("A pilot plays this game, and you watch. It sets no record.");

const EDITING = say("A cell is open for editing. Press Esc in the sheet, and the game continues.");

const UNDO_WARNING = say(
  "Before you play here: the games add their own sheets and never touch yours, but playing clears Excel’s undo history, and co-authors will see it. A new workbook avoids both. Press Play to go ahead.",
);

export function StatusLine({ arcade, t, slot }: ViewProps & { slot: GameSlot }): JSX.Element {
  const { scores, phase } = arcade;
  const { game, settings } = slot.setup;
  const { round } = slot.snapshot;
  const status = round?.status;
  const best = scores.recordFor(game, settings);
  const figure = phase === "running" ? status?.figures[0] : undefined;
  const announced = useSeldom(figure ? `${t(figure.label)}: ${figure.value}` : "");
  const speed = round && phase === "running" ? slowness(round) : undefined;

  return (
    <div class="status">
      <div role="status">
        <p class={phase}>{t(headline(arcade, slot))}</p>
        {arcade.undoWarning.due && <p class="notice">{t(UNDO_WARNING)}</p>}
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

/** It comes and goes during a game, so it stands below the game's buttons, which must not move under a finger. */
export function GameNotice({ t, slot }: ViewProps & { slot: GameSlot }): JSX.Element {
  const notice = slot.snapshot.round?.status.notice;
  return (
    <div role="status" class="notices">
      {notice && <p class="notice">{t(notice)}</p>}
    </div>
  );
}

function headline({ phase, operations, messages }: Arcade, { game, settings, snapshot }: GameSlot): Message {
  const { state, round } = snapshot;
  if ("waitingForEdit" in state && state.waitingForEdit) return EDITING;
  if (phase === "busy") return operations.pending.value[0]?.title ?? say("Waiting for Excel…");
  if (state.phase === "countdown") return say("Get ready: {count}", { count: state.count });
  if (state.phase === "paused") {
    return PAUSES[state.reason === "problem" && !messages.alert ? "asked" : state.reason];
  }
  const { outcome, figures = [] } = round?.status ?? {};
  if (!outcome) return game.traits(settings).steering === "pilot" ? PILOTED : game.aim;
  const { label = "", value = "" } = figures[0] ?? {};
  return say("{cause} {label}: {value}", { cause: outcome.cause, label, value });
}

function slowness({ speed, interval, traits }: RoundSnapshot): Message | undefined {
  if (speed >= NOTICEABLY_SLOW || traits.steering === "clicks") return undefined;
  const percent = Math.round(speed * 100);
  if (!traits.lockstep) return say("Excel is slow, so the game runs at {percent}% speed.", { percent });
  return say("Excel is slow, so the game runs at {percent}% speed: {steps} steps a second.", {
    percent,
    steps: ((1000 * speed) / interval).toFixed(1),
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
