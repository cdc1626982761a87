import type { JSX } from "preact";
import { useLoaded, type ViewProps } from "./view";

/** What follows a game: who played it, a name for a record, and any score that is still waiting. */
export function RecordForm(props: ViewProps): JSX.Element | null {
  const { latest, problem } = props.arcade.scores;
  const wanted = Boolean(latest ?? problem);
  const loaded = useLoaded(
    props.arcade,
    () => (wanted ? import("../scores/after-game") : undefined),
    `${wanted}`,
  );
  return loaded ? <loaded.AfterGame {...props} /> : null;
}
