export const BLACK = "#000000";
export const GRID = "#14122B";
export const CARD = "#140F33";
export const RIM = "#3DE0FF";
export const SPENT = "#6B7494";
export const CAPTION = "#8FE9FF";
export const FIGURE = "#FFFFFF";
export const FLASH = "#FFFFFF";
export const GOLD = "#FFD93B";
export const PRAISE = "#B5179E";

/** The backdrop is a dusk in bands, from the top down. A band is as tall as a tray and the row above it. */
const DUSK = ["#1A1446", "#221752", "#2B195D", "#351B67", "#411D70", "#4E1F77", "#5C217C"];
export const BAND_ROWS = 3;

export function backdropAt(row: number): string {
  return DUSK[Math.min(Math.floor((row - 1) / BAND_ROWS), DUSK.length - 1)]!;
}

/** By kind: T, L, J, S, Z, O, I. The two of a mirrored pair lie far apart. */
export const PIECE_COLOURS = ["#F2B134", "#4FD1A1", "#F284B0", "#8088FF", "#BFDD55", "#4CC3E8", "#F2614B"];

/** Okabe and Ito's set, which stays distinct with any common kind of colour blindness. */
const COLOUR_BLIND = ["#E69F00", "#009E73", "#CC79A7", "#0072B2", "#F0E442", "#56B4E9", "#D55E00"];

/** A colour that the learner chose is shown as it is, even to the colour-blind: it may be their remedy. */
export function paletteOf(colours: readonly string[], colourBlind: boolean): readonly string[] {
  if (!colourBlind) return colours;
  return colours.map((colour, kind) =>
    colour === PIECE_COLOURS[kind] ? (COLOUR_BLIND[kind] ?? colour) : colour,
  );
}

/** The same hue, dark enough never to be taken for a filled cell. */
export function dimmed(colour: string): string {
  return colour.replace(/\w\w/g, (part) =>
    Math.round(parseInt(part, 16) * 0.34)
      .toString(16)
      .padStart(2, "0")
      .toUpperCase(),
  );
}
