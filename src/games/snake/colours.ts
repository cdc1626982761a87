import type { Fill } from "../../engine/scene";

export interface Palette {
  readonly wall: string;
  readonly snake: string;
  readonly food: string;
}

export const BOOK_PALETTE: Palette = { wall: "#000000", snake: "#800000", food: "#000080" };

/** The book's three colours are all dark. These differ in lightness too, and their food is still a blue. */
export const COLOUR_BLIND_PALETTE: Palette = { wall: "#000000", snake: "#E69F00", food: "#0072B2" };

/** The frame when the snake can pass through it. */
export const OPEN_FRAME = "#D9D9D9";

/** What somebody meant by a fill. People pick from Excel's palette, and few find the book's own colours. */
export function meaningOf(fill: Fill): "empty" | "wall" | "food" | "snake" | "other" {
  if (fill === null || fill === "#FFFFFF") return "empty";
  if (fill === BOOK_PALETTE.snake || fill === COLOUR_BLIND_PALETTE.snake) return "snake";

  const [red = 0, green = 0, blue = 0] = [1, 3, 5].map((at) => parseInt(fill.slice(at, at + 2), 16));
  const brightest = Math.max(red, green, blue);
  // Chroma is how far a colour is from grey: 0 for any grey, 255 for a pure colour.
  const chroma = brightest - Math.min(red, green, blue);
  if (brightest <= 128 && chroma <= 40) return "wall";
  if (brightest !== blue || chroma < 48) return "other";

  // On the colour wheel cyan lies at 180 degrees, blue at 240 and purple at 270.
  const hue = 240 + (60 * (red - green)) / chroma;
  return hue >= 190 && hue <= 255 ? "food" : "other";
}
