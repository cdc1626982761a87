import { useEffect, useState } from "preact/hooks";
import { say, type Translate } from "../../engine/message";
import type { Arcade } from "../model/arcade";

export interface ViewProps {
  readonly arcade: Arcade;
  readonly t: Translate;
}

/** Fetches a part of the pane when it is first shown, and again when `key` changes. */
export function useLoaded<Part>(
  arcade: Arcade,
  load: () => Promise<Part> | undefined,
  key = "",
): Part | undefined {
  const [loaded, setLoaded] = useState<{ key: string; part: Part }>();
  useEffect(() => {
    let wanted = true;
    load()?.then(
      (part) => wanted && setLoaded({ key, part }),
      () =>
        arcade.messages.report(
          say("Part of Sheet Arcade could not be fetched. Check that its server is running."),
        ),
    );
    return () => {
      wanted = false;
    };
  }, [key]);
  return loaded?.key === key ? loaded.part : undefined;
}
