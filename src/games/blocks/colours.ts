export const BLACK = "#000000";
export const GRID = "#15171F";
export const BACKDROP = "#252A3A";
export const RIM = "#6B7494";
export const CAPTION = "#AEB6D0";
export const FIGURE = "#FFFFFF";
export const PRAISE = "#FFD479";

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
