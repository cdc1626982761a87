import type { ComponentType, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { say, type Translate } from "../../engine/message";
import type { Arcade } from "../model/arcade";
import type { GameSlot } from "../model/game-slot";

export interface ViewProps {
  readonly arcade: Arcade;
  readonly t: Translate;
}

export interface SlotProps extends ViewProps {
  readonly slot: GameSlot;
}

export const NOT_FETCHED = say(
  "Part of Sheet Arcade could not be fetched. Check that its server is running.",
);

/** A view that is fetched when it is first shown. From then on it is there at once. */
export function onDemand<Props extends ViewProps>(
  load: () => Promise<ComponentType<Props>>,
): (props: Props) => JSX.Element | null {
  let View: ComponentType<Props> | undefined;
  return (props) => {
    useLoaded(props.arcade, async () => (View ??= await load()));
    return View ? <View {...props} /> : null;
  };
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
      () => arcade.messages.report(NOT_FETCHED),
    );
    return () => {
      wanted = false;
    };
  }, [key]);
  return loaded?.key === key ? loaded.part : undefined;
}
