import type { JSX } from "preact";

type Corner = readonly [x: number, y: number];

/** Corners as shares of the width and height. The proportions are those of Office's preset shapes. */
const POLYGONS: Record<string, readonly Corner[] | undefined> = {
  Diamond: star(2, 1),
  Star8: star(8, 0.75),
  Triangle: [
    [0.5, 0],
    [1, 1],
    [0, 1],
  ],
};

/** A shape's outline, in the fill and line of the `svg` around it. One we cannot draw is a rectangle. */
export function Outline({
  geometry,
  width,
  height,
}: {
  geometry: string;
  width: number;
  height: number;
}): JSX.Element {
  const corners = POLYGONS[geometry];
  if (corners) return <polygon points={corners.map(([x, y]) => `${x * width},${y * height}`).join(" ")} />;

  const ellipse = (x: number, y: number, radius: number, fill?: string): JSX.Element => (
    <ellipse cx={x * width} cy={y * height} rx={radius * width} ry={radius * height} fill={fill} />
  );
  switch (geometry) {
    case "Ellipse":
      return ellipse(0.5, 0.5, 0.5);
    case "SmileyFace":
      return (
        <>
          {ellipse(0.5, 0.5, 0.5)}
          {ellipse(0.34, 0.35, 0.052, "#0003")}
          {ellipse(0.66, 0.35, 0.052, "#0003")}
          <path
            d={`M${0.23 * width},${0.718 * height}q${0.27 * width},${0.186 * height} ${0.54 * width},0`}
            fill="none"
          />
        </>
      );
    default:
      return (
        <rect
          width={width}
          height={height}
          rx={geometry === "RoundRectangle" ? Math.min(width, height) / 6 : 0}
        />
      );
  }
}

/** Every other corner is drawn in to `inner` of the radius. */
function star(points: number, inner: number): Corner[] {
  return Array.from({ length: points * 2 }, (_, index) => {
    const radius = index % 2 === 0 ? 0.5 : inner / 2;
    const angle = (index * Math.PI) / points;
    return [0.5 + radius * Math.sin(angle), 0.5 - radius * Math.cos(angle)];
  });
}
