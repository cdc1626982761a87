import * as v from "valibot";
import { Problem, say } from "../../engine/message";
import { LARGEST_SEED } from "../../engine/random";
import { wholeNumber } from "../../engine/whole-number";
import { CODES, faultIn } from "./codes";
import { MOVES } from "./controls";
import { PIECES_SHOWN } from "./layout";
import { MOST_RESETS } from "./moves";
import { KINDS, LAST_KICK, TURNS } from "./pieces";
import { type Settings, TALLEST, WIDEST } from "./settings";
import { ENDINGS, enter, NO_KEYS, rulesOf, SPINS, type State } from "./state";
import { isEdited, MOST_POINTS, STANDARD_TABLE } from "./table";
import { EMPTY, fits, HIDDEN_ROWS, stackOf, wellOf } from "./well";

const VERSION = 1;

const count = wholeNumber();
const kind = wholeNumber(0, KINDS.length - 1);
// A piece's origin may lie a little outside the well. Whether its cells do is checked afterwards.
const row = wholeNumber(-2, HIDDEN_ROWS + TALLEST);

const Saved = v.object({
  version: v.literal(VERSION),
  table: v.nullable(
    v.object({
      colours: v.pipe(v.array(v.pipe(v.string(), v.regex(/^#[0-9A-F]{6}$/))), v.length(KINDS.length)),
      points: v.pipe(v.array(wholeNumber(0, MOST_POINTS)), v.length(STANDARD_TABLE.points.length)),
      codes: v.pipe(v.array(v.string()), v.length(CODES.length)),
    }),
  ),
  progress: v.object({
    well: v.array(v.pipe(v.string(), v.regex(/^[.0-6]+$/))),
    random: wholeNumber(0, LARGEST_SEED),
    kind,
    queue: v.pipe(v.array(kind), v.minLength(PIECES_SHOWN), v.maxLength(PIECES_SHOWN + KINDS.length)),
    held: v.nullable(kind),
    mayHold: v.boolean(),
    score: count,
    rows: count,
    pieces: count,
    streak: count,
    primed: v.boolean(),
    time: count,
    lastFeat: v.nullable(
      v.object({
        rows: wholeNumber(0, 4),
        spin: v.picklist(SPINS),
        combo: count,
        backToBack: v.boolean(),
        perfect: v.boolean(),
        time: count,
        full: v.optional(v.pipe(v.array(row), v.maxLength(4))),
      }),
    ),
  }),
  fall: v.nullable(
    v.object({
      piece: v.object({ kind, turn: wholeNumber(0, TURNS - 1), row, column: wholeNumber(-2, WIDEST) }),
      age: count,
      points: count,
      pull: v.pipe(v.number(), v.minValue(0), v.maxValue(1000)),
      rest: count,
      resets: wholeNumber(0, MOST_RESETS),
      lowest: row,
      kick: v.nullable(wholeNumber(0, LAST_KICK)),
      plan: v.pipe(v.array(v.picklist(MOVES)), v.maxLength(2 * WIDEST)),
    }),
  ),
  ending: v.nullable(v.picklist(ENDINGS)),
});

/** A running game leaves its falling piece out, and so changes once a piece. That piece then enters again. */
export function save({ table, progress, fall, ending }: State, paused: boolean): unknown {
  return {
    version: VERSION,
    table: table && isEdited(table) ? table : null,
    progress: { ...progress, well: stackOf(progress.well) },
    fall: paused ? fall : null,
    ending,
  };
}

/** It reads nothing from the sheet: the game goes on with the table that it began with. */
export function restore(settings: Settings, saved: unknown): State {
  const { table, progress, fall, ending } = v.parse(Saved, saved);
  const { width, height } = settings;
  if (table?.codes.some((code, index) => faultIn(code, index, width))) {
    throw new Problem(say("The saved table has a bad piece code."));
  }
  const stack = progress.well;
  if (
    stack.length > HIDDEN_ROWS + height ||
    stack.some((line) => line.length !== width || !line.includes(EMPTY))
  ) {
    throw new Problem(say("The saved rows do not fit the well."));
  }

  const rules = rulesOf(settings, settings.rules === "article" ? (table ?? STANDARD_TABLE) : null);
  const well = wellOf(settings, stack);
  const entered = enter({ ...rules, keys: NO_KEYS }, { ...progress, well });
  const state = { ...entered, fall: fall ?? entered.fall, ending };
  const { piece } = state.fall;
  if (!ending && (piece.kind !== progress.kind || !fits(well, rules.shapes, piece))) {
    throw new Problem(say("The saved piece does not fit the well."));
  }
  return state;
}
