import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { say } from "../../engine/message";
import type { ViewProps } from "./view";

const LABELS = {
  ready: say("Play"),
  over: say("Play"),
  running: say("Pause"),
  countdown: say("Pause"),
  paused: say("Resume"),
};

/** For a button that goes away, or starts a game from far down the pane, out of sight of the score and the pad. */
export function backToMainButton(): void {
  document.querySelector<HTMLElement>(".main-controls button")?.focus();
  scrollTo(0, 0);
}

/** The main button, the way out of a game, and the game's figures. */
export function MainControls({ arcade, t }: ViewProps): JSX.Element {
  const { phase, session, cabinet } = arcade;
  const main = useRef<HTMLButtonElement>(null);
  // While Excel is busy the buttons stay as they were, and keep the focus, which a disabled one would drop.
  const settled = useRef<keyof typeof LABELS>("ready");
  if (phase !== "busy") settled.current = phase;
  const shown = settled.current;

  const second = (label: string, act: () => unknown): JSX.Element => (
    <button
      aria-disabled={phase === "busy"}
      onClick={() => {
        if (phase === "busy") return;
        main.current?.focus();
        act();
      }}
    >
      {label}
    </button>
  );

  return (
    <>
      <div class="main-controls">
        <button
          ref={main}
          class="primary"
          aria-disabled={phase === "busy"}
          onClick={() => void arcade.toggle()}
        >
          {t(LABELS[shown])}
        </button>
        {shown === "paused" && second(t(say("Abandon")), () => arcade.end(true))}
        {(shown === "running" || shown === "countdown") && second(t(say("End game")), () => arcade.end())}
        {cabinet?.wantsNew &&
          cabinet.unfinished &&
          second(t(say("Back to saved game")), () => arcade.backToSaved())}
      </div>
      {session && (
        <dl class="figures">
          {session.play.status.figures.map(({ label, value }) => (
            <div key={label.text}>
              <dt>{t(label)}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      )}
    </>
  );
}
