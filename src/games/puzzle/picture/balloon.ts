import { type Picture, pictureFrom, PICTURE_SIDE } from "./picture";

/** The colour at a point, or undefined to let what lies behind show. Both x and y run from 0 to 1. */
type Layer = (x: number, y: number) => string | undefined;

const SUN = { x: 0.84, y: 0.66 };
const SKY = "#FFE9A3 #FFD591 #FFBE8C #F7A895 #DFA0AE #B99DC9 #8F9BD9 #6C93DA #4F82CF #3B6DBD #2E58A6".split(
  " ",
);
const STRIPES = "#B0203C #F0483C #FFF8EC #FFC226 #FFF8EC #F0483C #B0203C".split(" ");

/**
 * The built-in picture: a hot-air balloon over hills at sunrise. The sky is drawn in the sun's rings and rays,
 * so that even a tile of bare sky shows where it belongs.
 */
export function balloon(): Picture {
  const frontToBack = [envelope, basket, tree, flowers, hills, clouds, sky];
  const colours = Array.from({ length: PICTURE_SIDE ** 2 }, (_, pixel) => {
    const x = ((pixel % PICTURE_SIDE) + 0.5) / PICTURE_SIDE;
    const y = (Math.floor(pixel / PICTURE_SIDE) + 0.5) / PICTURE_SIDE;
    return frontToBack.reduce<string | undefined>((colour, layer) => colour ?? layer(x, y), undefined)!;
  });
  return pictureFrom(colours);
}

/** A circle that tapers to a neck, in stripes that follow its outline, with a belt. */
const envelope: Layer = (x, y) => {
  const halfWidth = y < 0.46 ? Math.sqrt(0.27 ** 2 - (y - 0.31) ** 2) : 0.225 - (y - 0.46) * 0.88;
  const across = (x - 0.39) / halfWidth;
  if (y > 0.64 || !(Math.abs(across) < 1)) return undefined;
  if (y > 0.59) return "#1D6F7A";
  const stripe = Math.floor(((across + 1) / 2) * STRIPES.length);
  const belowBelt = y - 0.33 + 0.07 * across ** 2;
  if (Math.abs(belowBelt) < 0.05) return stripe % 2 === 0 ? "#1D6F7A" : "#35B5B0";
  return STRIPES[stripe];
};

const basket: Layer = (x, y) => {
  const out = Math.abs(x - 0.39);
  if (out > 0.062 || y < 0.64 || y > 0.79) return undefined;
  if (y > 0.7) return y < 0.725 ? "#5C3418" : "#A86A32";
  return out > 0.038 ? "#5C3418" : undefined;
};

const tree: Layer = (x, y) => {
  if (y > 0.68 && y < 0.88 && Math.abs(x - 0.12) < (y - 0.68) * 0.42) return "#14513C";
  return y >= 0.88 && y < 0.94 && Math.abs(x - 0.12) < 0.018 ? "#5C3418" : undefined;
};

const flowers: Layer = (x, y) => {
  const isFlower = (left: number, top: number): boolean => Math.hypot(x - left, y - top) < 0.021;
  if (isFlower(0.47, 0.95) || isFlower(0.82, 0.92)) return "#FFF8EC";
  return isFlower(0.27, 0.93) || isFlower(0.58, 0.97) ? "#F0483C" : undefined;
};

const hills: Layer = (x, y) => {
  const belowNear = y - (0.87 + 0.05 * Math.sin(x * 5.2 - 0.9));
  if (belowNear > 0)
    return ["#A5D65A", "#79C04A", "#4FA544", "#35883F"][Math.min(3, Math.floor(belowNear / 0.042))];
  const belowFar = y - (0.79 + 0.045 * Math.sin(x * 7.5 - 1.9));
  if (belowFar > 0) return belowFar < 0.05 ? "#4A9C8C" : "#2F7F78";
  return undefined;
};

const clouds: Layer = (x, y) => {
  const isCloud = (left: number, base: number): boolean =>
    y < base &&
    [0.04, 0.07, 0.05].some((radius, puff) => Math.hypot(x - left - puff * 0.07, y - base) < radius);
  return isCloud(0.75, 0.2) || isCloud(0.01, 0.61) ? "#F4F6FF" : undefined;
};

const sky: Layer = (x, y) => {
  const beyondSun = Math.hypot(x - SUN.x, y - SUN.y) - 0.1;
  if (beyondSun < 0) return "#FFFBE0";
  const isRay = Math.sin(Math.atan2(y - SUN.y, x - SUN.x) * 13) > 0;
  return SKY[Math.floor(beyondSun / 0.102) + (isRay ? 0 : 1)];
};
