import type { Look } from "../../engine/game";
import type { Area } from "../../engine/grid";
import { say } from "../../engine/message";
import { label, type Patch, type Scene } from "../../engine/scene";
import { BACKDROP, BLACK, dimmed, paletteOf, PIECE_COLOURS, RIM } from "./colours";
import { BOARD, FIGURES, HOLD_CAPTION, HOLD_TRAY, layoutOf, WORDS } from "./layout";
import { boundsOf, cellsOf, MODERN_SHAPES, type Piece, shapeOf } from "./pieces";
import { soFar, type State } from "./state";
import { figuresOf } from "./status";
import { EMPTY, HIDDEN_ROWS, landing } from "./well";
import { wordsFor } from "./words";

/** In the article a filled cell holds this text, which looks like a shadow along two sides. */
const SHADING = "__|";

export function draw(state: State, look: Look): Scene {
  const palette = paletteOf(state.table?.colours ?? PIECE_COLOURS, look.colourBlind);
  const colourOf = (kind: number): string => palette[kind] ?? BLACK;
  return {
    patches: [
      drawWell(state, colourOf),
      ...drawText(state),
      ...(state.table ? [] : drawTrays(state, colourOf)),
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
  const { nextCaption, nextTrays } = layoutOf(settings);
  const { held, mayHold, queue } = progress;
  return [
    label(BOARD, HOLD_CAPTION, say("Hold")),
    drawTray(HOLD_TRAY, held, mayHold ? colourOf : () => RIM),
    label(BOARD, nextCaption, say("Next")),
    ...nextTrays.map((tray, place) => drawTray(tray, queue[place] ?? null, colourOf)),
  ];
}

function drawTray(tray: Area, kind: number | null, colourOf: (kind: number) => string): Patch {
  const fills = new Array<string>(tray.rows * tray.columns).fill(BACKDROP);
  if (kind !== null) {
    const shape = shapeOf(MODERN_SHAPES, kind, 0);
    const margin = Math.floor((tray.columns - boundsOf(shape).columns) / 2);
    for (const { row, column } of shape) fills[row * tray.columns + margin + column] = colourOf(kind);
  }
  return { sheet: BOARD, area: tray, fills };
}

/** Text goes into the first of each line's merged cells. */
function drawText(state: State): Patch[] {
  const figures = [...figuresOf(state).flatMap(({ label, value }) => [label, value]), say("Time")];
  const words = wordsFor(state);
  return [
    { sheet: BOARD, area: { ...FIGURES, rows: figures.length, columns: 1 }, values: figures },
    {
      ...label(BOARD, { ...FIGURES, row: FIGURES.row + figures.length }, clockOf(state)),
      quiet: !state.ending,
    },
    {
      sheet: BOARD,
      area: { ...WORDS, columns: 1 },
      values: Array.from({ length: WORDS.rows }, (_, line) => words[line] ?? ""),
      // Praise is in no hurry to go.
      quiet: words.length === 0,
    },
  ];
}

/** Minutes and seconds, and for a finished sprint the hundredths too. */
function clockOf(state: State): string {
  const { time } = soFar(state);
  const twoDigits = (number: number): string => String(Math.floor(number)).padStart(2, "0");
  const clock = `${Math.floor(time / 60_000)}:${twoDigits((time / 1000) % 60)}`;
  return state.ending === "finished" ? `${clock}.${twoDigits((time % 1000) / 10)}` : clock;
}
