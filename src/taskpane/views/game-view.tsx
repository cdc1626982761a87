import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { say } from "../../engine/message";
import { listenToKeys } from "../keys";
import { GamePanel } from "./game-panel";
import { MainControls } from "./main-controls";
import { Notices } from "./notices";
import { Pad } from "./pad";
import { RecordForm } from "./record-form";
import { SettingsForm } from "./settings-form";
import { StatusLine } from "./status-line";
import { useLoaded, type ViewProps } from "./view";

export function GameView(props: ViewProps): JSX.Element {
  const { arcade, t } = props;
  const { cabinet } = arcade;
  const [hoodOpen, setHoodOpen] = useState(false);
  useEffect(() => listenToKeys(arcade), [arcade]);

  return (
    <>
      <div class="games" role="radiogroup" aria-label={t(say("Game"))}>
        {arcade.parts.games.map(({ id, title }) => (
          <label key={id}>
            <input
              type="radio"
              name="game"
              checked={id === (arcade.selecting ?? cabinet?.game.id)}
              onChange={() => void arcade.select(id)}
            />
            {t(title)}
          </label>
        ))}
      </div>
      <MainControls {...props} />
      {cabinet && (
        <>
          <StatusLine {...props} cabinet={cabinet} />
          <RecordForm {...props} />
          <Pad {...props} deal={cabinet.deal} />
          <Notices {...props} />
          <GamePanel {...props} cabinet={cabinet} part="Tools" />
          <SettingsForm {...props} cabinet={cabinet} />
          <GamePanel {...props} cabinet={cabinet} part="Panel" />
          <details onToggle={(event) => setHoodOpen(event.currentTarget.open)}>
            <summary>{t(say("Under the hood"))}</summary>
            {hoodOpen && <Hood {...props} />}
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
