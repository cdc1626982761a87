import { applyPaletteSync, buildPaletteSync, utils } from "image-q";
import { MOST_COLOURS, type Picture, pictureFrom, PICTURE_SIDE } from "./picture";

/**
 * Every channel is rounded to a multiple of this. However many pictures a workbook sees, they then draw on
 * the same 4,096 colours.
 */
const CHANNEL_STEP = 17;

/** A picture from the red, green, blue and alpha bytes of an opaque canvas. Dithering would blur in a mosaic. */
export function reduceColours(bytes: Uint8ClampedArray): Picture {
  const image = utils.PointContainer.fromUint8Array(bytes, PICTURE_SIDE, PICTURE_SIDE);
  const palette = buildPaletteSync([image], { colors: MOST_COLOURS, paletteQuantization: "wuquant" });
  const points = applyPaletteSync(image, palette, { imageQuantization: "nearest" }).getPointArray();
  return pictureFrom(points.map(({ r, g, b }) => `#${[r, g, b].map(twoDigits).join("")}`));
}

function twoDigits(level: number): string {
  return Math.round(level / CHANNEL_STEP)
    .toString(16)
    .toUpperCase()
    .repeat(2);
}
