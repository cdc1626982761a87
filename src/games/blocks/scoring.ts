import { LAST_KICK, T_KIND, turnAfter } from "./pieces";
import type { Feat, Spin, State } from "./state";
import { isFree } from "./well";

const ROWS_A_LEVEL = 10;

/** By rows cleared, at level 1. */
const POINTS: Readonly<Record<Spin, readonly number[]>> = {
  none: [0, 100, 300, 500, 800],
  mini: [100, 200, 400],
  full: [400, 800, 1200, 1600],
};
const PERFECT_POINTS = [0, 800, 1200, 1800, 2000];
const PERFECT_BACK_TO_BACK_FOUR = 3200;
const COMBO_POINTS = 50;
const BACK_TO_BACK_FACTOR = 1.5;

/** A sprint keeps its first level, so that its time measures the player and not the gravity. */
export function levelOf({ settings, progress }: State): number {
  const rises = settings.rules === "modern" && settings.mode === "endless";
  return settings.level + (rises ? Math.floor(progress.rows / ROWS_A_LEVEL) : 0);
}

/** The corners of a T's square, clockwise from the top left. In turn n it points between n and n + 1. */
const CORNERS = [
  { row: 0, column: 0 },
  { row: 0, column: 2 },
  { row: 2, column: 2 },
  { row: 2, column: 0 },
];

/** A T that was turned into place with three corners taken has spun; fully, if they include both in front. */
export function spinOf({ table, progress, fall: { piece, kick } }: State): Spin {
  if (table || piece.kind !== T_KIND || kick === null) return "none";
  const taken = CORNERS.map(
    ({ row, column }) => !isFree(progress.well, piece.row + row, piece.column + column),
  );
  if (taken.filter(Boolean).length < 3) return "none";
  return (taken[piece.turn] && taken[turnAfter(piece.turn, 1)]) || kick === LAST_KICK ? "full" : "mini";
}

/** The clears that count towards back to back. */
export function isDifficult(rows: number, spin: Spin): boolean {
  return rows === 4 || (rows > 0 && spin !== "none");
}

/** `state` is the one before the piece locked: a clear is paid at the level that it was made on. */
export function pointsFor(state: State, { rows, spin, combo, backToBack, perfect }: Feat): number {
  if (state.table) return state.table.points[rows] ?? 0;
  const clear = (POINTS[spin][rows] ?? 0) * (backToBack ? BACK_TO_BACK_FACTOR : 1);
  const emptying = backToBack && rows === 4 ? PERFECT_BACK_TO_BACK_FOUR : (PERFECT_POINTS[rows] ?? 0);
  return (clear + combo * COMBO_POINTS + (perfect ? emptying : 0)) * levelOf(state);
}
