import type { JSX } from "preact";

const WIDTH = 120;
const HEIGHT = 30;
const MARGIN = 4;

interface Props {
  readonly results: readonly number[];
  /** The results at the foot and at the top, so better is up for times too. */
  readonly scale: readonly [worst: number, best: number];
  readonly best: number;
  readonly label: string;
}

/** A player's games from left to right, with a dot on the best. */
export function Plot({ results, scale: [foot, top], best, label }: Props): JSX.Element {
  const along = (share: number, length: number): number =>
    Math.round(10 * (MARGIN + (Number.isFinite(share) ? share : 0.5) * (length - 2 * MARGIN))) / 10;
  const points = results.map((result, index) => [
    along(index / (results.length - 1), WIDTH),
    along((top - result) / (top - foot), HEIGHT),
  ]);
  const [x, y] = points[results.indexOf(best)] ?? [];
  const line = points.join(" ");
  return (
    <svg class="plot" role="img" aria-label={label} viewBox={`0 0 ${WIDTH} ${HEIGHT}`}>
      <title>{label}</title>
      {results.length > 1 && <polygon points={`${MARGIN},${HEIGHT} ${line} ${WIDTH - MARGIN},${HEIGHT}`} />}
      <polyline points={line} />
      <circle cx={x} cy={y} r="3" />
    </svg>
  );
}
