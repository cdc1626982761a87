import { area } from "../../../engine/grid";
import { Problem, say } from "../../../engine/message";
import type { Read, Readings, SheetPlan } from "../../../engine/sheet-plan";
import { MOST_COLOURS, type Picture, PICTURE_SIDE } from "./picture";

const SHEET = "puzzle.picture";
const CELLS = area("A1:A3");
const FORMAT = "picture 1";

/** One letter a pixel. Text made of letters alone is never taken for a number or a formula. */
const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

export const PICTURE_READS: Readonly<Record<string, Read>> = {
  picture: { sheet: SHEET, area: CELLS, what: ["values"] },
};

/** The hidden sheet that keeps the player's own picture with the workbook. */
export function pictureSheet(picture?: Picture): SheetPlan {
  const plan = { role: SHEET, name: "Puzzle picture data", hidden: true, holdsUsersWork: true };
  if (!picture) return plan;
  const values = [FORMAT, picture.palette.join(" "), picture.pixels.map((pixel) => LETTERS[pixel]).join("")];
  return { ...plan, contents: { patches: [{ sheet: SHEET, area: CELLS, values }] } };
}

export function storedPicture(readings: Readings): Picture {
  const [format = "", colours = "", letters = ""] = (readings.picture?.values ?? []).map(String);
  if (format + colours + letters === "") {
    throw new Problem(say("This workbook has no picture of yours yet. Choose one under “Your own picture”."));
  }
  const palette = colours.split(" ");
  const pixels = [...letters].map((letter) => LETTERS.indexOf(letter));
  const isSound =
    format === FORMAT &&
    palette.length <= MOST_COLOURS &&
    palette.every((colour) => /^#[0-9A-F]{6}$/.test(colour)) &&
    pixels.length === PICTURE_SIDE ** 2 &&
    pixels.every((pixel) => pixel in palette);
  if (isSound) return { palette, pixels };
  throw new Problem(
    say("The picture kept in this workbook is damaged. Choose it again under “Your own picture”."),
  );
}
