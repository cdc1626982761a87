import type { Look } from "../../engine/game";
import { area } from "../../engine/grid";
import { say } from "../../engine/message";
import { type Fill, label, type Patch, type Scene, wash } from "../../engine/scene";
import { BOOK_PALETTE, COLOUR_BLIND_PALETTE, OPEN_FRAME, type Palette } from "./colours";
import { BOOK_WORDS, FIELD } from "./field";
import { pilotScene } from "./pilot-sheet";
import { recordOf, RING_CELLS } from "./record";
import { type Ring, SLOTS, slotsOf } from "./ring";
import { BOARD, CELLS, RING } from "./sheets";
import { type State, wraps } from "./state";

export const RING_COLOURS = { head: "#F4B084", body: "#FFF2CC", tail: "#9BC2E6" };

const EDGES = ["C6:AR6", "C7:C46", "AR7:AR46", "C47:AR47"].map(area);
const SOLID_EDGES = EDGES.map((edge) => wash(BOARD, edge, BOOK_PALETTE.wall));
const OPEN_EDGES = EDGES.map((edge) => wash(BOARD, edge, OPEN_FRAME));
const LABELS: readonly Patch[] = [
  label(BOARD, CELLS.title, say("Snake")),
  { sheet: BOARD, area: CELLS.labels, values: [say("Score"), say("Bonus")] },
];

/**
 * The whole picture, every time; the engine sends Excel only what changed. In a plain step that is two
 * fills, the bonus and one row of the ring. Anything more that changed at each step would slow the game.
 */
export function draw(state: State, look: Look): Scene {
  const patches = [
    ...drawBoard(state, look.colourBlind ? COLOUR_BLIND_PALETTE : BOOK_PALETTE),
    ...drawRing(state),
  ];
  if (!state.formula) return { patches };

  const pilot = pilotScene(state);
  patches.push(
    label(BOARD, CELLS.formulaLabel, say("Your formula")),
    label(BOARD, CELLS.formula, state.formula.text),
    ...pilot.patches,
  );
  return { ...pilot, patches };
}

function drawBoard(state: State, palette: Palette): Patch[] {
  const fills = state.terrain.ground.map((ground, square): Fill => {
    if (state.covered[square]) return palette.snake;
    return ground === "empty" ? null : ground === "wall" ? palette.wall : ground;
  });
  for (const square of state.food) fills[square] = palette.food;

  return [
    ...(wraps(state) ? OPEN_EDGES : SOLID_EDGES),
    { sheet: BOARD, area: FIELD, fills },
    ...LABELS,
    label(BOARD, CELLS.score, state.score),
    label(BOARD, CELLS.bonus, state.bonus === 0 ? "" : state.bonus),
    label(BOARD, CELLS.direction, BOOK_WORDS[state.heading]),
    label(BOARD, CELLS.status, state.outcome ? "Off" : "On"),
    label(BOARD, CELLS.ending, state.outcome?.cause ?? ""),
    ...(state.crash ? [label(BOARD, state.crash, "×")] : []),
  ];
}

function drawRing(state: State): Patch[] {
  const { ring } = state;
  const record = recordOf(state, state.seed);
  const beside = { row: ring.head + 1, column: RING_CELLS.columns + 1, rows: 1, columns: record.length };
  return [
    { sheet: RING.role, area: RING_CELLS, values: ring.values },
    { sheet: RING.role, area: beside, values: record },
    ...(state.ringMarked ? [{ sheet: RING.role, area: RING_CELLS, fills: ringMarks(ring) }] : []),
  ];
}

function ringMarks(ring: Ring): Fill[] {
  const fills = new Array<Fill>(2 * SLOTS).fill(null);
  const mark = (slot: number, colour: string): void => void fills.fill(colour, 2 * slot, 2 * slot + 2);
  for (const slot of slotsOf(ring)) mark(slot, RING_COLOURS.body);
  mark(ring.tail, RING_COLOURS.tail);
  mark(ring.head, RING_COLOURS.head);
  return fills;
}
