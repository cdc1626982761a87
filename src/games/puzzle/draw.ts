import type { Look } from "../../engine/game";
import { type Message, say } from "../../engine/message";
import { type Fill, label, type Patch, type Scene, type Value } from "../../engine/scene";
import { GAP, isSolved } from "./board";
import { EMPTY, tileColours } from "./colours";
import { type Layout, layout } from "./layout";
import type { State } from "./state";
import { hint, hintedTile, status } from "./status";

export function draw(state: State, look: Look): Scene {
  const places = layout(state.settings);
  const { sheet } = places;
  const { moves, seconds, outcome } = status(state);
  return {
    patches: [
      drawBoard(state, places, look),
      label(sheet, places.moves.label, say("Moves")),
      label(sheet, places.moves.value, moves),
      label(sheet, places.seconds.label, say("Seconds")),
      { ...label(sheet, places.seconds.value, seconds), quiet: true },
      label(sheet, places.caption, outcome?.cause ?? caption(state)),
    ],
  };
}

function caption(state: State): Message {
  if (state.help?.kind === "solve") return say("Solving…");
  return hint(state) ?? say("Click a tile in line with the gap.");
}

/** A plain tile is drawn as the corner of a picture's tile: a number on a colour that says how it stands. */
function drawBoard(state: State, { sheet, board: area, size, cellsPerTile }: Layout, look: Look): Patch {
  const { board } = state.history;
  const { mosaic } = state;
  const colours = tileColours(look);
  const hinted = hintedTile(state);
  // The prize for a picture puzzle is the whole picture: the missing piece too, and no numbers.
  const unveiled = mosaic !== undefined && isSolved(board);
  const numbered = state.settings.numbers === "on" && !unveiled;
  const fills: Fill[] = [];
  const values: Value[] = [];

  for (let row = 0; row < area.rows; row++) {
    for (let column = 0; column < area.columns; column++) {
      const place = Math.floor(row / cellsPerTile) * size + Math.floor(column / cellsPerTile);
      const tile = board[place]!;
      const [down, across] = [row % cellsPerTile, column % cellsPerTile];
      const hasNumber = numbered && tile !== GAP && down === 0 && across === 0;
      const isRim = [down, across].some((offset) => offset === 0 || offset === cellsPerTile - 1);
      values.push(!hasNumber ? "" : mosaic ? badge(tile) : tile);
      if (tile === GAP && !unveiled) fills.push(EMPTY);
      else if (tile === hinted && isRim) fills.push(colours.hinted);
      else if (hasNumber || !mosaic) fills.push(tile === place + 1 ? colours.inPlace : colours.astray);
      else fills.push(mosaic.tiles[tile]![down * cellsPerTile + across]!);
    }
  }
  return { sheet, area, fills, values };
}

/**
 * In a cell this narrow a number may turn into ##, which text never does. The no-break spaces keep Excel
 * from flagging it as a number stored as text.
 */
function badge(tile: number): string {
  return `\u00A0${tile}\u00A0`;
}
