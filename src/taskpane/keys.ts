import type { Arcade } from "./model/arcade";

/** After a game ends, its keys stay dead this long, or one more Space would press the focused button. */
const AFTERMATH = 800;

/** Keys that a control cannot have: ours, the ones that move the focus, and modifiers, which Excel claims. */
export function isReserved(code: string): boolean {
  return /^(KeyP|Escape|Tab|Enter|F\d+|(Shift|Control|Alt|Meta|OS)(Left|Right)|CapsLock|)$/.test(code);
}

export function keyName(code: string): string {
  const arrows: Record<string, string> = { ArrowUp: "↑", ArrowDown: "↓", ArrowLeft: "←", ArrowRight: "→" };
  return arrows[code] ?? code.replace(/^(Key|Digit)/, "");
}

/** Turns keys into intentions, and tells the arcade about the focus. Gives back a function that stops it. */
export function listenToKeys(arcade: Arcade): () => void {
  /** Physical keys that are down, and the control that each pressed. */
  const down = new Map<string, string | undefined>();
  let liveUntil = 0;

  // In Excel on the web, Office.js passes keys that reach the window on to Excel; Esc would leave the pane.
  const swallow = (event: KeyboardEvent): void => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    const { session, phase } = arcade;
    arcade.focus(true);
    if (!session || event.ctrlKey || event.altKey || event.metaKey || takesKeys(event.target)) return;

    if (phase !== "over" && (event.code === "KeyP" || event.code === "Escape")) {
      swallow(event);
      if (!event.repeat) void (event.code === "KeyP" ? arcade.toggle() : arcade.end());
      return;
    }
    const { game, settings } = session.play.deal;
    const control = arcade.preferences.controls(game, settings).find(({ keys }) => keys.includes(event.code));
    const live = session.phase !== "paused" && session.phase !== "over";
    if (live) liveUntil = event.timeStamp + AFTERMATH;
    if (!control || (!live && (session.phase === "paused" || event.timeStamp > liveUntil))) return;

    swallow(event);
    // Games repeat held keys on their own clock, so the system's repeats are dropped.
    if (event.repeat && down.has(event.code)) return;
    down.set(event.code, control.id);
    session.send({ kind: "press", control: control.id });
  };

  const onKeyUp = (event: KeyboardEvent): void => {
    const control = down.get(event.code);
    if (!down.delete(event.code)) return;
    swallow(event);
    if (control && ![...down.values()].includes(control)) arcade.session?.send({ kind: "release", control });
  };

  const onBlur = (): void => {
    down.clear();
    arcade.focus(false);
  };

  const stop = new AbortController();
  const { signal } = stop;
  addEventListener("keydown", onKeyDown, { capture: true, signal });
  addEventListener("keyup", onKeyUp, { capture: true, signal });
  addEventListener("blur", onBlur, { signal });
  addEventListener("focus", () => arcade.focus(true), { signal });
  addEventListener("click", () => arcade.focus(true), { capture: true, signal });
  addEventListener("focusin", ({ target }) => takesKeys(target) && pauseSteering(arcade), { signal });
  arcade.focus(true);
  return () => stop.abort();
}

function takesKeys(target: EventTarget | null): boolean {
  const fields = "textarea, select, input:not([type=radio], [type=checkbox], [type=file])";
  return target instanceof Element && target.matches(fields);
}

function pauseSteering({ session }: Arcade): void {
  if (session?.play.traits.steering === "keys") session.pause("asked");
}
