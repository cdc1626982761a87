import { signal } from "@preact/signals";
import { type Message, say, type Translate } from "../engine/message";

const NAMES: Record<string, Message | string> = {
  ArrowUp: "↑",
  ArrowDown: "↓",
  ArrowLeft: "←",
  ArrowRight: "→",
  Space: say("Space"),
  Escape: say("Esc"),
};

/** What is printed on the keys of this keyboard, by their places, as far as we know. */
const printed = signal<Readonly<Record<string, string>>>({});

/** A control is bound to a place on the keyboard. This is what the player sees there. */
export function keyName(code: string, t: Translate): string {
  const name = NAMES[code] ?? printed.value[code] ?? code.replace(/^(Key|Digit)/, "");
  return typeof name === "string" ? name : t(name);
}

/** A modifier makes a key type something else than its name. */
export function learnKey({ code, key, shiftKey, altKey, ctrlKey }: KeyboardEvent): void {
  if (!shiftKey && !altKey && !ctrlKey) learn(code, key);
}

/** Keyboards for other scripts have Latin letters on them too, and those are easier to find. */
function learn(code: string, character: string): void {
  const name = character.toUpperCase();
  const telling = /^[!-~¡-ÿ]$/.test(character) && name.length === 1 && !/^(Digit|Numpad)/.test(code);
  if (telling && printed.peek()[code] !== name) printed.value = { ...printed.peek(), [code]: name };
}

/** Only Chromium tells the layout, and not to a frame of another site. Elsewhere each key is learnt as it is pressed. */
export function learnLayout(): void {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap?(): Promise<Map<string, string>> } };
  keyboard?.getLayoutMap?.().then(
    (layout) => layout.forEach((character, code) => learn(code, character)),
    () => undefined,
  );
}
