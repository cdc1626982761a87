import type { Game, Input, Look } from "../../engine/game";
import type { Area } from "../../engine/grid";
import type { Message, Translate } from "../../engine/message";
import type { Scene, Value } from "../../engine/scene";
import type { SettingValues } from "../../engine/settings";
import type { Read, Readings, SheetPlan } from "../../engine/sheet-plan";

/** What a panel may do to the workbook. Each call rejects with a `Problem` if Excel refuses. */
export interface PanelWorkbook {
  /** Makes the sheet if it is missing, and brings it to the front, unhiding it. */
  show(plan: SheetPlan): Promise<void>;
  /** Makes a `oneOfMany` sheet and shows it. A name that is taken or not allowed is a problem. */
  add(plan: SheetPlan): Promise<void>;
  /** Makes the sheet if it is missing, or else writes its `contents` again over the user's edits. */
  rewrite(plan: SheetPlan): Promise<void>;
  /** Makes the sheets that are missing, then reads in one batch. */
  read(plans: readonly SheetPlan[], reads: Readonly<Record<string, Read>>): Promise<Readings>;
  /**
   * Lays the sheets out as for a new game, and gives a function that paints one scene in one batch and
   * answers its question. It is for playing outside the clock, so use it inside `work`.
   */
  takeOver(plans: readonly SheetPlan[]): Promise<(scene: Scene) => Promise<Value | undefined>>;
  /** The used part of the user's selection, on any sheet. Undefined if it is empty. It only reads. */
  readSelection(mostCells: number): Promise<{ area: Area; values: Value[][] } | undefined>;
}

/** What the pane hands to a game's own panel, which it shows under the main controls. */
export interface PanelProps<Settings extends SettingValues = SettingValues, State = unknown> {
  readonly game: Game<Settings, State>;
  /** Those of the game in progress, or else of the next one. */
  readonly settings: Settings;
  readonly look: Look;
  readonly phase: "ready" | "busy" | "countdown" | "running" | "paused" | "over";
  /** Of the game in progress or just ended. The panel is drawn again when it changes. */
  readonly state: State | undefined;
  readonly workbook: PanelWorkbook;
  readonly t: Translate;
  /** Gives the running game an input. */
  readonly send: (input: Input) => void;
  /** Changes the settings of the next game; `start` begins it at once. Ends no game by itself. */
  readonly choose: (changes: Partial<Settings>, start?: boolean) => void;
  /** Pauses the game, keeps Play disabled while the task runs, and shows its `Problem` as an alert. */
  readonly work: (task: () => Promise<void>) => Promise<void>;
  /** Shows an alert without pausing; undefined clears it. */
  readonly report: (problem: Message | undefined) => void;
}
