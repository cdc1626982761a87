import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { type Message, say } from "../../engine/message";
import { type Belongings, belongings } from "../../excel/removal";
import type { ViewProps } from "./view";

/** Deleting a sheet cannot be undone, so it always asks first. */
export function RemoveSheets({ arcade, t }: ViewProps): JSX.Element {
  const [found, setFound] = useState<Belongings>();
  const [result, setResult] = useState<Message>();
  const opener = useRef<HTMLButtonElement>(null);
  const question = useRef<HTMLDivElement>(null);
  useEffect(() => void question.current?.scrollIntoView({ block: "nearest" }), [found]);

  const ask = (): Promise<void> =>
    arcade.work(async () => {
      const ours = await belongings(arcade.workbook.sheets);
      const none = ours.game.length + ours.work.length === 0;
      setFound(none ? undefined : ours);
      setResult(none ? say("This workbook has no game sheets.") : undefined);
    });
  const close = (): void => {
    setFound(undefined);
    opener.current?.focus();
  };
  const remove = async (evenWork: boolean): Promise<void> => {
    close();
    await arcade.removeSheets(evenWork);
    if (!arcade.problem) setResult(say("The game sheets are gone."));
  };

  return (
    <section class="stack">
      <h2>{t(say("Tidy up"))}</h2>
      <button ref={opener} onClick={() => void ask()}>
        {t(say("Remove game sheets"))}
      </button>
      <div role="status">
        {result && <p>{t(result)}</p>}
        {found && (
          <div ref={question} class="notice stack">
            <p>{t(say("The boards and saved games will be deleted. Excel cannot undo that."))}</p>
            {found.work.length > 0 && (
              <p>
                {t(
                  say("These hold your scores, levels and other work: {names}. Remove them too?", {
                    names: found.work.join(", "),
                  }),
                )}
              </p>
            )}
            <div class="row">
              <button onClick={() => void remove(true)}>{t(say("Remove everything"))}</button>
              {found.work.length > 0 && (
                <button onClick={() => void remove(false)}>{t(say("Keep scores and levels"))}</button>
              )}
              <button onClick={close}>{t(say("Cancel"))}</button>
            </div>
          </div>
        )}
      </div>
    </section>
  );
}
