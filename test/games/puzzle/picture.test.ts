import { readFileSync } from "node:fs";
import { Random } from "../../../src/engine/random";
import { puzzle } from "../../../src/games/puzzle";
import { PICTURE_SIDE } from "../../../src/games/puzzle/picture/picture";
import { reduceColours } from "../../../src/games/puzzle/picture/reduce";
import { pictureSheet, storedPicture } from "../../../src/games/puzzle/picture/stored";
import { checkPicture } from "../../../src/games/puzzle/panel/picture-file";
import { after, begin, press, shown } from "./playing";

/** Canvas bytes, from a function of the column and row. */
const canvas = (colourAt) =>
  Array.from({ length: PICTURE_SIDE ** 2 }, (_, pixel) => [
    ...colourAt(pixel % PICTURE_SIDE, Math.floor(pixel / PICTURE_SIDE)),
    255,
  ]).flat();

const kept = (picture) => ({ picture: { values: pictureSheet(picture).contents.patches[0].values } });

test.each([3, 4, 5, 6, 7, 8, 9, 10])("no two tiles of the balloon look the same at size %i", (size) => {
  expect(begin({ size, picture: "balloon", numbers: "off" }).mosaic.hasLookalikes).toBe(false);
});

test("a picture whose tiles look alike suggests numbers", () => {
  const readings = kept({ palette: ["#FFFFFF"], pixels: new Array(PICTURE_SIDE ** 2).fill(0) });
  expect(puzzle.status(begin({ picture: "own", numbers: "off" }, 1, readings)).notice.text).toMatch(
    "look the same",
  );
  expect(puzzle.status(begin({ picture: "own" }, 1, readings)).notice).toBeUndefined();
});

test("a win shows the whole picture, the right way up and without numbers", () => {
  const readings = kept(reduceColours(canvas((x, y) => [x < 40 ? 255 : 0, y < 80 ? 255 : 0, 0])));
  const state = begin({ picture: "own", board: "1-2-3-4-5-6-7-0-8" }, 1, readings);
  expect(shown(state).values.filter(Boolean).map(Number)).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
  const { fills, values, area } = shown(after(state, press("left")));
  expect([0, area.columns - 1, -area.columns, -1].map((cell) => fills.at(cell))).toEqual([
    "#FFFF00",
    "#00FF00",
    "#FF0000",
    "#000000",
  ]);
  expect(new Set(fills).size).toBe(4);
  expect(values.filter(Boolean)).toEqual([]);
});

test("thousands of colours come down to 48, and survive being stored", () => {
  const random = new Random(1);
  const picture = reduceColours(canvas(() => [0, 1, 2].map(() => random.below(256))));
  expect(picture.palette).toHaveLength(48);
  expect(storedPicture(kept(picture))).toEqual(picture);
});

describe("a stored picture", () => {
  const values = JSON.parse(readFileSync("test/fixtures/puzzle-picture-1.json", "utf8"));

  test("of version 1 opens", () => {
    const { palette, pixels } = storedPicture({ picture: { values } });
    expect([palette[pixels[0]], palette[pixels.at(-1)]]).toEqual(["#FF0000", "#0000FF"]);
  });

  test.each([
    [["", "", ""], "no picture"],
    [values.with(0, "picture 2"), "damaged"],
    [values.with(1, "#FF0000"), "damaged"],
    [values.with(1, "red blue"), "damaged"],
    [values.with(2, 7), "damaged"],
  ])("is refused when missing or damaged (%#)", (damaged, message) => {
    expect(() => begin({ picture: "own" }, 1, { picture: { values: damaged } })).toThrow(message);
  });
});

describe("a picture file", () => {
  const pngHeader = (width, height) => {
    const header = Buffer.from("89504e470d0a1a0a0000000d4948445200000000000000000806000000", "hex");
    header.writeUInt32BE(width, 16);
    header.writeUInt32BE(height, 20);
    return header;
  };

  test("is known by its header, whatever its name", async () => {
    await expect(checkPicture(new File([pngHeader(8160, 6144)], "photo.dat"))).resolves.toBeUndefined();
  });

  test.each([
    ["", "“a.png” is not a PNG, JPEG or WebP"],
    ["Dear all", "not a PNG, JPEG or WebP"],
    ['<svg width="9" height="9"></svg>', "not a PNG, JPEG or WebP"],
    [pngHeader(30000, 30000), "30000 × 30000 pixels"],
    [Buffer.alloc(40 * 2 ** 20 + 1), "up to 40 MB"],
  ])("is refused with the cause (%#)", async (contents, message) => {
    await expect(checkPicture(new File([contents], "a.png"))).rejects.toThrow(message);
  });
});
