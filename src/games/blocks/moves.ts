import type { Move } from "./controls";
import { type Kick, kicksOf, type Piece, shifted, turnAfter } from "./pieces";
import { isDifficult, pointsFor, spinOf } from "./scoring";
import { SPRINT_ROWS } from "./settings";
import { deal, enter, soFar, type State } from "./state";
import { fits, HIDDEN_ROWS, isEmpty, landing, settle } from "./well";

/** How often a move may begin the lock delay anew before the piece has to reach a lower row. */
export const MOST_RESETS = 15;

const SOFT_DROP_POINTS = 1;
const HARD_DROP_POINTS = 2;
const NO_KICKS: readonly Kick[] = [[0, 0]];

/** Gives the very same state if the move is not possible. */
export function make(state: State, move: Move): State {
  switch (move) {
    case "left":
      return slide(state, -1);
    case "right":
      return slide(state, 1);
    case "down":
      return isResting(state) ? state : lower(state, 1, SOFT_DROP_POINTS);
    case "drop":
      return lock(lower(state, depthBelow(state), HARD_DROP_POINTS));
    case "turn":
      return turn(state, 1);
    case "turnBack":
      return turn(state, -1);
    case "hold":
      return hold(state);
  }
}

export function isResting({ progress, shapes, fall }: State): boolean {
  return !fits(progress.well, shapes, shifted(fall.piece, 1, 0));
}

/** How many rows the piece can still fall. */
export function depthBelow({ progress, shapes, fall }: State): number {
  return landing(progress.well, shapes, fall.piece).row - fall.piece.row;
}

/** `rows` must be free. Under the article's rules only the table gives points. */
export function lower(state: State, rows: number, pointsARow: number): State {
  if (rows === 0) return state;
  const { fall, table } = state;
  const points = fall.points + (table ? 0 : rows * pointsARow);
  return moved({ ...state, fall: { ...fall, points, pull: 0 } }, shifted(fall.piece, rows, 0), null);
}

function slide(state: State, way: 1 | -1): State {
  const piece = shifted(state.fall.piece, 0, way);
  return fits(state.progress.well, state.shapes, piece) ? steered(state, piece, null) : state;
}

function turn(state: State, way: 1 | -1): State {
  const { piece } = state.fall;
  const turned = { ...piece, turn: turnAfter(piece.turn, way) };
  for (const [kick, [rows, columns]] of (state.table ? NO_KICKS : kicksOf(piece, way)).entries()) {
    const tried = shifted(turned, rows, columns);
    if (fits(state.progress.well, state.shapes, tried)) return steered(state, tried, kick);
  }
  return state;
}

/** Once the piece has touched down, each move uses up a reset, even one made while a kick has it in the air. */
function steered(state: State, piece: Piece, kick: number | null): State {
  const { fall } = state;
  const touched = fall.resets > 0 || fall.rest > 0 || isResting(state);
  if (!touched || fall.resets === MOST_RESETS) return moved(state, piece, kick);
  return moved({ ...state, fall: { ...fall, rest: 0, resets: fall.resets + 1 } }, piece, kick);
}

function moved(state: State, piece: Piece, kick: number | null): State {
  const fresh = piece.row > state.fall.lowest && { lowest: piece.row, rest: 0, resets: 0 };
  return { ...state, fall: { ...state.fall, piece, kick, ...fresh } };
}

function hold(state: State): State {
  const { kind, held, mayHold } = state.progress;
  if (state.table || !mayHold) return state;
  const next = held === null ? deal(state, state.progress) : { kind: held };
  return enter(state, { ...soFar(state), ...next, held: kind, mayHold: false });
}

/** Fixes the piece where it is, scores it, and brings in the next without a pause. */
export function lock(state: State): State {
  const before = soFar(state);
  const { well, cells, full } = settle(before.well, state.shapes, state.fall.piece);
  const rows = full.length;
  const spin = spinOf(state);
  const difficult = isDifficult(rows, spin);
  const feat = {
    rows,
    spin,
    combo: rows > 0 ? before.streak : 0,
    backToBack: difficult && before.primed,
    perfect: rows > 0 && well.every(isEmpty),
  };
  const next = enter(state, {
    ...before,
    ...deal(state, before),
    well,
    mayHold: true,
    score: before.score + pointsFor(state, feat),
    rows: before.rows + rows,
    pieces: before.pieces + 1,
    streak: rows > 0 ? before.streak + 1 : 0,
    primed: rows > 0 ? difficult : before.primed,
    lastFeat: rows > 0 || spin !== "none" ? { ...feat, time: before.time, full } : before.lastFeat,
  });
  if (state.settings.mode === "sprint" && next.progress.rows >= SPRINT_ROWS)
    return { ...next, ending: "finished" };
  if (rows === 0 && cells.every(({ row }) => row < HIDDEN_ROWS)) return { ...next, ending: "lockOut" };
  return next;
}
