import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { ChartPlan } from "../display/chart-plan";
import { POINTS_A_PIXEL } from "../workbook/geometry";

/** A chart, to go inside an svg. The library that draws it is loaded with the first one. */
export function ChartPicture({ plan }: { plan: ChartPlan }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [width = 0, height = 0] = [plan.chart.width, plan.chart.height].map(
    (points) => points / POINTS_A_PIXEL,
  );
  useEffect(() => {
    let release: (() => void) | undefined;
    let isCurrent = true;
    void import("../display/chart-drawing").then(({ drawChart }) => {
      if (isCurrent && canvas.current)
        release = drawChart(Object.assign(canvas.current, { width, height }), plan);
    });
    return () => {
      isCurrent = false;
      release?.();
    };
  }, [JSON.stringify(plan)]);

  return (
    <>
      <foreignObject width={width} height={height}>
        <canvas ref={canvas} />
      </foreignObject>
      <rect width={width} height={height} fill="none" stroke="#D9D9D9" />
    </>
  );
}
