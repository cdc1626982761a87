import type { ComponentType, JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { SettingValues } from "../../engine/settings";
import type { Cabinet } from "../model/cabinet";
import { panelWorkbook } from "../model/panel-workbook";
import type { PanelProps } from "../shared/panel";
import { backToMainButton } from "./main-controls";
import { useLoaded, type ViewProps } from "./view";

/** `Tools` stands under the touch pad, `Panel` under the settings, and `Inside` under the hood. */
type Parts = Partial<Record<"Tools" | "Panel" | "Inside", ComponentType<PanelProps>>>;

/** A game needs no panel. Each is typed for its own game, which is the only one that it is ever given. */
const PANELS: Readonly<Record<string, () => Promise<unknown>>> = {
  snake: () => import("../../games/snake/panel"),
  puzzle: () => import("../../games/puzzle/panel"),
  blocks: () => import("../../games/blocks/panel"),
};

export function GamePanel({
  arcade,
  t,
  cabinet,
  part,
}: ViewProps & { cabinet: Cabinet; part: keyof Parts }): JSX.Element | null {
  const { game, deal } = cabinet;
  const Part = (useLoaded(arcade, () => PANELS[game.id]?.(), game.id) as Parts | undefined)?.[part];
  const workbook = useMemo(() => panelWorkbook(arcade.workbook, t), [arcade]);
  if (!Part) return null;
  return (
    <Part
      game={game}
      settings={deal.settings}
      look={arcade.preferences.look}
      phase={arcade.phase}
      state={arcade.session?.play.state}
      workbook={workbook}
      t={t}
      send={(input) => cabinet.current?.send(input)}
      choose={(changes, start) => {
        arcade.choose({ ...cabinet.deal.settings, ...(changes as SettingValues) });
        if (!start || !cabinet.wantsNew) return;
        backToMainButton();
        void arcade.start();
      }}
      work={arcade.work}
      report={arcade.report}
    />
  );
}
