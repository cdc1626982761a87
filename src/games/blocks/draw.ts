import type { Look, Moment } from "../../engine/game";
import type { Area } from "../../engine/grid";
import { marquee, signalOf, whyWaiting } from "../../engine/marquee";
import { say } from "../../engine/message";
import { label, type Patch, type Scene, wash } from "../../engine/scene";
import { backdropAt, BLACK, CARD, dimmed, paletteOf, PIECE_COLOURS, PRAISE, SPENT } from "./colours";
import { BOARD, FIGURES, layoutOf, lineOf, TITLE, WORDS } from "./layout";
import { boundsOf, cellsOf, MODERN_SHAPES, type Piece, shapeOf } from "./pieces";
import type { State } from "./state";
import { clockOf, figuresOf, outcomeOf } from "./status";
import { EMPTY, HIDDEN_ROWS, landing } from "./well";
import { headline, wordsFor } from "./words";

/** In the article a filled cell holds this text, which looks like a shadow along two sides. */
const SHADING = "__|";

export function draw(state: State, look: Look, moment?: Moment): Scene {
  const palette = paletteOf(state.table?.colours ?? PIECE_COLOURS, look.colourBlind);
  const colourOf = (kind: number): string => palette[kind] ?? BLACK;
  return {
    patches: [
      drawWell(state, colourOf),
      label(BOARD, TITLE, say("Blocks")),
      ...drawFigures(state),
      ...drawNews(state, moment),
      ...(state.table ? [drawPointer(state)] : drawTrays(state, colourOf)),
    ],
  };
}

function drawWell(state: State, colourOf: (kind: number) => string): Patch {
  const { settings, shapes, progress, fall, table, ending } = state;
  const marks = [...progress.well.slice(HIDDEN_ROWS).join("")];
  const fills = marks.map((mark) => (mark === EMPTY ? BLACK : colourOf(Number(mark))));
  const paint = (piece: Piece, colour: string): void => {
    for (const { row, column } of cellsOf(shapes, piece)) {
      if (row >= HIDDEN_ROWS) fills[(row - HIDDEN_ROWS) * settings.width + column] = colour;
    }
  };
  if (!ending) {
    const colour = colourOf(fall.piece.kind);
    if (!table && settings.guide === "on") paint(landing(progress.well, shapes, fall.piece), dimmed(colour));
    paint(fall.piece, colour);
  }
  const shading = table && { values: fills.map((fill) => (fill === BLACK ? "" : SHADING)) };
  return { sheet: BOARD, area: layoutOf(settings).well, fills, ...shading };
}

function drawTrays({ settings, progress }: State, colourOf: (kind: number) => string): Patch[] {
  const { nextCaption, nextTrays, holdCaption, holdTray } = layoutOf(settings);
  const { held, mayHold, queue } = progress;
  return [
    label(BOARD, holdCaption, say("Hold")),
    drawTray(holdTray, CARD, held, mayHold ? colourOf : () => SPENT),
    label(BOARD, nextCaption, say("Next")),
    ...nextTrays.map((tray, place) => drawTray(tray, backdropAt(tray.row), queue[place] ?? null, colourOf)),
  ];
}

function drawTray(
  tray: Area,
  behind: string,
  kind: number | null,
  colourOf: (kind: number) => string,
): Patch {
  const fills = new Array<string>(tray.rows * tray.columns).fill(behind);
  if (kind !== null) {
    const shape = shapeOf(MODERN_SHAPES, kind, 0);
    const margin = Math.floor((tray.columns - boundsOf(shape).columns) / 2);
    for (const { row, column } of shape) fills[row * tray.columns + margin + column] = colourOf(kind);
  }
  return { sheet: BOARD, area: tray, fills };
}

function drawPointer({ settings }: State): Patch {
  return label(BOARD, layoutOf(settings).pointer, say("Invent pieces in the table →"));
}

/** Text goes into the first of each line's merged cells. */
function drawFigures(state: State): Patch[] {
  const figures = [...figuresOf(state).flatMap(({ label, value }) => [label, value]), say("Time")];
  return [
    { sheet: BOARD, area: { ...FIGURES, rows: figures.length, columns: 1 }, values: figures },
    { ...label(BOARD, lineOf(FIGURES, figures.length), clockOf(state)), quiet: !state.ending },
  ];
}

/** The well stays uncovered, so that a paused game can be stepped through and a finished one admired. */
function drawNews(state: State, moment: Moment | undefined): Patch[] {
  const signal = signalOf(outcomeOf(state), moment);
  const waiting = state.ending ? undefined : whyWaiting(moment);
  const words = waiting ? [waiting] : wordsFor(state);
  const lines = Array.from({ length: WORDS.rows }, (_, line) => line);
  // Praise is in no hurry to go.
  const quiet = words.length === 0;
  return [
    { sheet: BOARD, area: { ...WORDS, columns: 1 }, values: lines.map((line) => words[line] ?? ""), quiet },
    ...lines.map((line) => {
      const fill = words[line] ? (signal ?? PRAISE) : backdropAt(WORDS.row + line);
      return { ...wash(BOARD, lineOf(WORDS, line), fill), quiet };
    }),
    ...marquee(BOARD, layoutOf(state.settings).marquee, waiting ?? headline(state), signal ?? CARD),
  ];
}
