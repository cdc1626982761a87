import { say } from "../../engine/message";
import type { Setting } from "../../engine/settings";
import { type Board, LARGEST_SIZE, SMALLEST_SIZE } from "./board";

export type Settings = {
  readonly size: number;
  readonly picture: "none" | "balloon" | "own";
  readonly numbers: "off" | "on";
  /** The player's own board as `boardSetting` writes it, or "" for a deal from the seed. */
  readonly board: string;
};

export const settings: readonly Setting[] = [
  {
    kind: "number",
    key: "size",
    label: say("Size"),
    least: SMALLEST_SIZE,
    most: LARGEST_SIZE,
    default: 4,
    applies: ({ board }) => board === "",
  },
  {
    kind: "choice",
    key: "picture",
    label: say("Picture"),
    choices: [
      { value: "none", label: say("None") },
      { value: "balloon", label: say("Balloon") },
      { value: "own", label: say("Your own") },
    ],
    default: "none",
  },
  {
    kind: "choice",
    key: "numbers",
    label: say("Numbers on the tiles"),
    choices: [
      { value: "off", label: say("Off") },
      { value: "on", label: say("On") },
    ],
    default: "on",
    applies: ({ picture }) => picture !== "none",
  },
  { kind: "text", key: "board", label: say("Your own board"), default: "" },
];

/** Commas part the settings of a game code, so hyphens part the tiles. */
export const TILE_SEPARATOR = "-";

export function boardSetting(board: Board): string {
  return board.join(TILE_SEPARATOR);
}

/** An own board brings its size. Sheets are planned before it is checked, so a bad one has a size too. */
export function boardSize({ size, board }: Settings): number {
  if (board === "") return size;
  const side = Math.round(Math.sqrt(board.split(TILE_SEPARATOR).length));
  return Math.min(LARGEST_SIZE, Math.max(SMALLEST_SIZE, side));
}
