import type { Look, Moment } from "../../engine/game";
import { area, cellAt, indexOf } from "../../engine/grid";
import { type Fill, label, type Patch, type Scene, type Value, wash } from "../../engine/scene";
import { BOARD, CELLS } from "./board-sheet";
import { captions } from "./captions";
import { paletteOf, WALL } from "./colours";
import { decorations } from "./decorations";
import { BOOK_WORDS, FIELD, FRAME, SIDE } from "./field";
import { pilotScene } from "./formula-pilot";
import { recordOf, RING_CELLS } from "./record";
import { SLOTS, slotsOf } from "./ring";
import { RING } from "./sheets";
import { headOf, type State, wraps } from "./state";

export const RING_COLOURS = { head: "#F4B084", body: "#FFF2CC", tail: "#9BC2E6" };

const EDGES = ["C6:AR6", "C7:C46", "AR7:AR46", "C47:AR47"].map(area);

/** These four are in Excel's usual fonts, and unlike ▶ and ◀ they never turn into emoji. */
const HEADS = { up: "▲", down: "▼", left: "◄", right: "►" };

/**
 * The whole picture, every time; the engine sends Excel only what changed. In a plain step that is two
 * fills, the head's mark, the bonus and one row of the ring, which nearly fills a frame's 3,000 bytes.
 */
export function draw(state: State, look: Look, moment: Moment = { paused: false }): Scene {
  const patches = [
    ...drawBoard(state, look, moment.paused),
    ...captions(state, look, moment),
    ...drawRing(state),
  ];
  if (!state.formula) return { patches };
  const pilot = pilotScene(state);
  return { ...pilot, patches: [...patches, ...pilot.patches] };
}

function drawBoard(state: State, look: Look, paused: boolean): Patch[] {
  const { snake, food, lawn, openFrame } = paletteOf(look);
  const decor = look.asInTheBook ? undefined : decorations(state, paused);
  const fills = state.terrain.ground.map((ground, square, all): Fill => {
    if (state.covered[square]) return snake;
    if (ground !== "empty") return ground === "wall" ? WALL : ground;
    // The checks are two cells wide, like the blocks that the built-in levels are made of.
    const dark = (Math.floor(square / SIDE / 2) + Math.floor((square % SIDE) / 2)) % 2;
    const shaded = (all[square - SIDE] ?? "wall") === "wall";
    return decor?.get(square) ?? lawn[shaded ? 2 : dark] ?? null;
  });
  for (const square of state.food) fills[square] = food;

  const values = new Array<Value>(FRAME.rows * FRAME.columns).fill("");
  values[indexOf(FRAME, CELLS.status)] = state.outcome ? "Off" : "On";
  if (!look.asInTheBook) values[indexOf(FRAME, cellAt(FIELD, headOf(state)))] = HEADS[state.heading];
  if (state.crash) values[indexOf(FRAME, state.crash)] = "×";

  return [
    ...EDGES.map((edge) => wash(BOARD, edge, wraps(state) ? openFrame : WALL)),
    { sheet: BOARD, area: FIELD, fills },
    { sheet: BOARD, area: FRAME, values },
    label(BOARD, CELLS.score, state.score),
    label(BOARD, CELLS.bonus, state.bonus === 0 ? "" : state.bonus),
    label(BOARD, CELLS.direction, BOOK_WORDS[state.heading]),
  ];
}

function drawRing(state: State): Patch[] {
  const { ring } = state;
  const record = recordOf(state, state.seed);
  const beside = { row: ring.head + 1, column: RING_CELLS.columns + 1, rows: 1, columns: record.length };
  return [
    { sheet: RING.role, area: RING_CELLS, values: ring.values, fills: ringMarks(state) },
    { sheet: RING.role, area: beside, values: record },
  ];
}

function ringMarks({ ring, ringMarked }: State): Fill[] {
  const fills = new Array<Fill>(2 * SLOTS).fill(null);
  if (!ringMarked) return fills;
  const mark = (slot: number, colour: string): void => void fills.fill(colour, 2 * slot, 2 * slot + 2);
  for (const slot of slotsOf(ring)) mark(slot, RING_COLOURS.body);
  mark(ring.tail, RING_COLOURS.tail);
  mark(ring.head, RING_COLOURS.head);
  return fills;
}
