import type { Value } from "../../engine/scene";

/** Every property that we give a shape, in points from the sheet's corner. */
export interface ShapeLook {
  readonly outline: Excel.GeometricShapeType;
  readonly fill: string;
  readonly line?: string;
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** One thing to ask of a sheet. A frame is a list of these: the painter runs it, and the pane can print it. */
export type Stroke =
  | { readonly kind: "clear"; readonly address: string }
  | { readonly kind: "fill"; readonly address: string; readonly colour: string }
  /** An empty object leaves its cell as it is. */
  | { readonly kind: "cells"; readonly address: string; readonly cells: Excel.SettableCellProperties[][] }
  /** Null leaves its cell as it is. */
  | { readonly kind: "values"; readonly address: string; readonly values: (Value | null)[][] }
  | { readonly kind: "select"; readonly address: string }
  | { readonly kind: "ask"; readonly address: string }
  | { readonly kind: "add-shape" | "restyle-shape"; readonly name: string; readonly look: ShapeLook }
  | { readonly kind: "move-shape"; readonly name: string; readonly left?: number; readonly top?: number }
  | { readonly kind: "delete-shape"; readonly name: string };

/** The strokes of one frame, for each sheet by its role. */
export type FramePlan = readonly { readonly sheet: string; readonly strokes: readonly Stroke[] }[];
