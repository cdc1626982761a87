import type { Look, Moment } from "../../engine/game";
import type { Area } from "../../engine/grid";
import { marquee, signalOf, whyWaiting } from "../../engine/marquee";
import { say } from "../../engine/message";
import { label, type Patch, type Scene, wash } from "../../engine/scene";
import { backdropAt, BLACK, CARD, dimmed, FLASH, paletteOf, PIECE_COLOURS, PRAISE, SPENT } from "./colours";
import { BOARD, FIGURES, layoutOf, lineOf, TITLE, WORDS } from "./layout";
import { boundsOf, cellsOf, MODERN_SHAPES, type Piece, shapeOf } from "./pieces";
import type { State } from "./state";
import { clockOf, figuresOf, outcomeOf } from "./status";
import { EMPTY, HIDDEN_ROWS, landing } from "./well";
import { headline, wordsFor } from "./words";

/** In the article a filled cell holds this text, which looks like a shadow along two sides. */
const SHADING = "__|";
/** Under the modern rules it holds this in white, which gives it a facet. */
const FACET = "□";
/** In milliseconds. */
const FLASH_TIME = 120;

export function draw(state: State, look: Look, moment?: Moment): Scene {
  const palette = paletteOf(state.table?.colours ?? PIECE_COLOURS, look.colourBlind);
  const colourOf = (kind: number): string => palette[kind] ?? BLACK;
  return {
    patches: [
      drawWell(state, colourOf, moment?.paused ? [] : flashing(state)),
      label(BOARD, TITLE, say("Blocks")),
      ...drawFigures(state),
      ...drawNews(state, moment),
      ...(state.table ? [drawPointer(state)] : drawTrays(state, colourOf)),
    ],
  };
}

/** The rows that have only just been cleared. The rules have taken them out already: nothing waits for the flash. */
function flashing({ progress: { lastFeat, time }, fall, ending }: State): readonly number[] {
  return (!ending && lastFeat?.time === time && fall.age < FLASH_TIME && lastFeat.full) || [];
}

function drawWell(state: State, colourOf: (kind: number) => string, flash: readonly number[]): Patch {
  const { settings, shapes, progress, fall, table, ending } = state;
  const rows = progress.well
    .slice(flash.length)
    .map((row) => [...row].map((mark) => (mark === EMPTY ? BLACK : colourOf(Number(mark)))));
  for (const row of flash) rows.splice(row, 0, new Array<string>(settings.width).fill(FLASH));
  const fills = rows.slice(HIDDEN_ROWS).flat();
  const face = table ? SHADING : FACET;
  const values = fills.map((fill): string => (fill === BLACK ? "" : face));
  const paint = (piece: Piece, colour: string, text: string): void => {
    for (const { row, column } of cellsOf(shapes, piece)) {
      if (row < HIDDEN_ROWS) continue;
      const index = (row - HIDDEN_ROWS) * settings.width + column;
      [fills[index], values[index]] = [colour, text];
    }
  };
  if (!ending) {
    const colour = colourOf(fall.piece.kind);
    const guided = !table && settings.guide === "on" && flash.length === 0;
    if (guided) paint(landing(progress.well, shapes, fall.piece), dimmed(colour), "");
    paint(fall.piece, colour, face);
  }
  return { sheet: BOARD, area: layoutOf(settings).well, fills, values };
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
  return { sheet: BOARD, area: tray, fills, values: fills.map((fill) => (fill === behind ? "" : FACET)) };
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
