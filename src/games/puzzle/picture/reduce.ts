import { MOST_COLOURS, type Picture, pictureFrom } from "./picture";

/**
 * Every channel is rounded to a multiple of this. However many pictures a workbook sees, they then draw on
 * the same 4,096 colours.
 */
const CHANNEL_STEP = 17;

/** Pixels of much the same colour, and the channel in which they differ most. */
interface Box {
  readonly pixels: readonly number[];
  readonly mean: readonly number[];
  readonly channel: number;
  readonly spread: number;
}

/**
 * A picture from the red, green, blue and alpha bytes of an opaque canvas. The pixels start in one box, and
 * the most varied box is cut in two at its mean until there is a box for each colour allowed.
 */
export function reduceColours(bytes: ArrayLike<number>): Picture {
  const level = (pixel: number, channel: number): number => bytes[pixel * 4 + channel]!;
  const box = (pixels: readonly number[]): Box => {
    const mean = [0, 1, 2].map(
      (at) => pixels.reduce((sum, pixel) => sum + level(pixel, at), 0) / pixels.length,
    );
    const spreads = mean.map((middle, at) =>
      pixels.reduce((sum, pixel) => sum + (level(pixel, at) - middle) ** 2, 0),
    );
    const spread = Math.max(...spreads);
    return { pixels, mean, channel: spreads.indexOf(spread), spread };
  };

  const boxes = [box(Array.from({ length: bytes.length / 4 }, (_, pixel) => pixel))];
  while (boxes.length < MOST_COLOURS && boxes[0]!.spread > 0) {
    const { pixels, mean, channel } = boxes.shift()!;
    const isLow = (pixel: number): boolean => level(pixel, channel) < mean[channel]!;
    boxes.push(box(pixels.filter(isLow)), box(pixels.filter((pixel) => !isLow(pixel))));
    boxes.sort((one, other) => other.spread - one.spread);
  }

  const colours = new Array<string>(bytes.length / 4);
  for (const { pixels, mean } of boxes) {
    const digits = mean.map((middle) =>
      Math.round(middle / CHANNEL_STEP)
        .toString(16)
        .repeat(2),
    );
    for (const pixel of pixels) colours[pixel] = `#${digits.join("").toUpperCase()}`;
  }
  return pictureFrom(colours);
}
