import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Message, say, type Translate } from "../../engine/message";

const CONFIRMATION = 1500;

export function CopyButton({
  t,
  label,
  text,
}: {
  t: Translate;
  label: Message;
  text: () => string;
}): JSX.Element {
  const [result, setResult] = useState<Message>();
  const onClick = async (button: HTMLElement): Promise<void> => {
    const copied = await copy(text());
    button.focus();
    setResult(copied ? say("Copied") : say("Not copied"));
    setTimeout(() => setResult(undefined), CONFIRMATION);
  };
  return (
    <button aria-live="polite" onClick={(event) => void onClick(event.currentTarget)}>
      {t(result ?? label)}
    </button>
  );
}

/** Excel on the web may deny its frames the Clipboard API, but the old command still works there. */
async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const field = Object.assign(document.createElement("textarea"), {
      value: text,
      className: "visually-hidden",
    });
    document.body.append(field);
    field.select();
    const copied = document.execCommand("copy");
    field.remove();
    return copied;
  }
}
