import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { say } from "../../engine/message";
import { listenToKeys } from "../keys";
import { GamePanel } from "./game-panel";
import { BoardSize, MainControls } from "./main-controls";
import { Pad } from "./pad";
import { RecordForm } from "./record-form";
import { ReplayField, Watching } from "./replay-field";
import { SettingsForm } from "./settings-form";
import { GameNotice, StatusLine } from "./status-line";
import { useLoaded, type ViewProps } from "./view";

export function GameView(props: ViewProps): JSX.Element {
  const { arcade, t } = props;
  const { slot } = arcade;
  const hoodOpen = arcade.kept("hood", false);
  useEffect(() => listenToKeys(arcade), [arcade]);
  if (arcade.replays.watcher) return <Watching {...props} />;

  return (
    <>
      <div class="games" role="radiogroup" aria-label={t(say("Game"))}>
        {arcade.parts.games.map(({ id, title }) => (
          <label key={id}>
            <input
              type="radio"
              name="game"
              checked={id === arcade.selected}
              onChange={() => void arcade.select(id)}
            />
            {t(title)}
          </label>
        ))}
      </div>
      <MainControls {...props} />
      {slot && (
        <>
          <StatusLine {...props} slot={slot} />
          <RecordForm {...props} />
          <ReplayField {...props} />
          <Pad {...props} setup={slot.setup} />
          <GamePanel {...props} slot={slot} part="Tools" />
          <GameNotice {...props} slot={slot} />
          <BoardSize {...props} />
          <SettingsForm {...props} slot={slot} />
          <GamePanel {...props} slot={slot} part="Panel" />
          <details
            open={hoodOpen.value}
            onToggle={({ currentTarget: { open } }) => {
              hoodOpen.value = open;
              if (!open) arcade.slowMotion.value = 1;
            }}
          >
            <summary>{t(say("Under the hood"))}</summary>
            {hoodOpen.value && <Hood {...props} />}
          </details>
        </>
      )}
    </>
  );
}

function Hood(props: ViewProps): JSX.Element | null {
  const loaded = useLoaded(props.arcade, () => import("./under-the-hood"));
  return loaded ? <loaded.UnderTheHood {...props} /> : null;
}
