import { imageMeta, type ImageMeta } from "image-meta";
import { Problem, say } from "../../../engine/message";
import { type Picture, PICTURE_SIDE } from "../picture/picture";

export const MOST_MEGABYTES = 40;
/** Phones take pictures of 50, 64 and 108 megapixels. */
export const MOST_MEGAPIXELS = 110;

/** The middle square of a PNG, JPEG or WebP, small and in few colours. Anything else is a `Problem`. */
export async function readPicture(file: File): Promise<Picture> {
  await checkPicture(file);
  const image = await createImageBitmap(file).catch(() => {
    throw new Problem(say("“{name}” is damaged, and cannot be opened as a picture.", { name: file.name }));
  });
  const canvas = Object.assign(document.createElement("canvas"), {
    width: PICTURE_SIDE,
    height: PICTURE_SIDE,
  });
  const context = canvas.getContext("2d")!;
  const side = Math.min(image.width, image.height);
  const [left, top] = [(image.width - side) / 2, (image.height - side) / 2];
  // A cell's fill cannot be transparent.
  context.fillStyle = "white";
  context.fillRect(0, 0, PICTURE_SIDE, PICTURE_SIDE);
  context.imageSmoothingQuality = "high";
  context.drawImage(image, left, top, side, side, 0, 0, PICTURE_SIDE, PICTURE_SIDE);
  image.close();
  const { reduceColours } = await import("../picture/reduce");
  return reduceColours(context.getImageData(0, 0, PICTURE_SIDE, PICTURE_SIDE).data);
}

/** Goes by the file's header, not its name, and before decoding: a small file can unpack to gigabytes. */
export async function checkPicture(file: File): Promise<void> {
  const { name } = file;
  if (file.size > MOST_MEGABYTES * 2 ** 20) {
    throw new Problem(
      say("“{name}” is too large. A picture can have up to {most} MB.", { name, most: MOST_MEGABYTES }),
    );
  }
  const header = await readHeader(file);
  if (!header?.width || !header.height || !["png", "jpg", "webp"].includes(header.type ?? "")) {
    throw new Problem(say("“{name}” is not a PNG, JPEG or WebP picture.", { name }));
  }
  const { width, height } = header;
  if (width * height > MOST_MEGAPIXELS * 1e6) {
    throw new Problem(
      say("“{name}” is too large at {width} × {height} pixels. A picture can have up to {most} megapixels.", {
        name,
        width,
        height,
        most: MOST_MEGAPIXELS,
      }),
    );
  }
}

async function readHeader(file: File): Promise<ImageMeta | undefined> {
  try {
    return imageMeta(new Uint8Array(await file.arrayBuffer()));
  } catch {
    return undefined;
  }
}
