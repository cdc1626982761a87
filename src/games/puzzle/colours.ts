import type { Look } from "../../engine/game";

export const FRAME = "#22304A";
export const EMPTY = "#141C2E";
export const INK = "#1B2438";
export const FRAME_TEXT = "#FFFFFF";
export const QUIET_FRAME_TEXT = "#B9C6DE";

export interface TileColours {
  readonly astray: string;
  readonly inPlace: string;
  readonly hinted: string;
}

/** One ink has to be legible on all three, because a frame changes fills and never fonts. */
export function tileColours(look: Look): TileColours {
  return look.colourBlind
    ? { astray: "#FFF6E0", inPlace: "#56A8E8", hinted: "#F0B400" }
    : { astray: "#FFF1D6", inPlace: "#62CDA4", hinted: "#FF9147" };
}
