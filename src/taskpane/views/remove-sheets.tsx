import type { JSX } from "preact";
import { say } from "../../engine/message";
import { removeGameSheets } from "../model/remove-sheets";
import type { ViewProps } from "./view";

export function RemoveSheets({ arcade, t }: ViewProps): JSX.Element {
  return (
    <section class="stack">
      <h2>{t(say("Tidy up"))}</h2>
      <button onClick={() => void removeGameSheets(arcade)}>{t(say("Remove game sheets"))}</button>
    </section>
  );
}
