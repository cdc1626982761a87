/** Up to this size a solution is the shortest there is. Beyond it, proving that can take days. */
export const LARGEST_PROVEN_SIZE = 4;

export interface Solution {
  /** The tile to slide at each move. */
  readonly tiles: readonly number[];
  /** How many positions the search looked at. */
  readonly nodes: number;
}

export type Progress =
  | { readonly doing: "tables" | "placing"; readonly fraction: number }
  /** Every solution with fewer moves than `moves` has been ruled out. */
  | { readonly doing: "searching"; readonly moves: number };

export type Report = (progress: Progress) => void;
