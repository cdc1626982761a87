import type { Settings } from "../../../games/puzzle/settings";
import type { State } from "../../../games/puzzle/state";
import type { PanelProps } from "../panel";

export type PuzzleProps = PanelProps<Settings, State>;
