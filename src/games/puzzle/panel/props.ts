import type { Settings } from "../settings";
import type { State } from "../state";
import type { PanelProps } from "../../../taskpane/shared/panel";

export type PuzzleProps = PanelProps<Settings, State>;
