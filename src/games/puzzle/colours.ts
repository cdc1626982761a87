import type { Look } from "../../engine/game";

export const FRAME = "#12344D";
export const EMPTY = "#081A29";
export const BUTTON = "#1F6F94";
export const GOLD = "#FFD93B";
export const INK = "#1B2438";
export const FRAME_TEXT = "#FFFFFF";
export const QUIET_FRAME_TEXT = "#8FE9FF";

export interface TileColours {
  readonly astray: string;
  readonly inPlace: string;
  readonly hinted: string;
}

/** One ink has to be legible on all three, because a frame changes fills and never fonts. */
export function tileColours(look: Look, asleep: boolean): TileColours {
  if (asleep) return { astray: "#8496A6", inPlace: "#5F8CA0", hinted: "#A69884" };
  return look.colourBlind
    ? { astray: "#FFF6E0", inPlace: "#56A8E8", hinted: "#F0B400" }
    : { astray: "#FFDF8E", inPlace: "#3FE0A5", hinted: "#FF5CE1" };
}
