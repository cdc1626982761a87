import { writeFileSync } from "node:fs";
import { applyPalette, GIFEncoder, quantize } from "gifenc";
import { PNG } from "pngjs";

const UNCHANGED = 255;

/** Writes screenshots as a GIF. Each frame holds only the pixels that differ from the one before. */
export function writeFilm(file: string, screenshots: Buffer[], milliseconds: number): void {
  const frames = screenshots.map((bytes) => PNG.sync.read(bytes));
  const [{ width, height }] = frames;
  const samples = frames.filter((_, index) => index % 10 === 0).map(({ data }) => data);
  const palette = quantize(new Uint8Array(Buffer.concat(samples)), UNCHANGED);
  const gif = GIFEncoder();
  let before: Uint8Array | undefined;
  for (const { data } of frames) {
    const pixels: Uint8Array = applyPalette(new Uint8Array(data), palette);
    const changes = pixels.map((colour, index) => (colour === before?.[index] ? UNCHANGED : colour));
    gif.writeFrame(changes, width, height, {
      palette: before ? undefined : palette,
      delay: milliseconds,
      transparent: before !== undefined,
      transparentIndex: UNCHANGED,
      dispose: 1,
    });
    before = pixels;
  }
  gif.finish();
  writeFileSync(file, gif.bytes());
}
