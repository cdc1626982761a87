import * as v from "valibot";
import type { Game } from "./game";
import { formatCode, parseCode, settingsOf } from "./game-code";
import type { Play } from "./session/play";

/** One finished game, as a row of the Scores sheet has it. Its words are never translated. */
export const Score = v.object({
  player: v.string(),
  code: v.string(),
  /** Points, or seconds where the fastest win is the record. */
  result: v.number(),
  moves: v.number(),
  seconds: v.number(),
  /** won, lost or quit. */
  ending: v.string(),
  /** Such as "hint, pilot". Empty for a fair game. */
  marks: v.string(),
});

export type Score = Readonly<v.InferOutput<typeof Score>>;

export function scoreOf({ setup, status, traits }: Play, player: string): Score {
  const seconds = Math.round(status.seconds * 100) / 100;
  return {
    player,
    code: formatCode(setup.game, setup.settings, setup.seed),
    result: traits.record === "seconds" ? seconds : status.score,
    moves: status.moves,
    seconds,
    ending: status.outcome?.ending ?? "quit",
    marks: status.marks.join(", "),
  };
}

/**
 * The record for each kind of this game, keyed by its code without a seed. A marked game never counts,
 * nor does no points at all, nor the time of a game that was not won. Of equals the first stands.
 */
export function recordsOf(game: Game, scores: readonly Score[]): Map<string, Score> {
  const records = new Map<string, Score>();
  for (const score of scores) {
    const kind = score.marks === "" ? kindOf(game, score.code) : undefined;
    if (!kind || (kind.timed ? score.ending !== "won" : score.result <= 0)) continue;
    const best = records.get(kind.code)?.result;
    if (best === undefined || (kind.timed ? score.result < best : score.result > best))
      records.set(kind.code, score);
  }
  return records;
}

/** Through the parser, so that a code from before a setting was added still meets its equals. */
function kindOf(game: Game, text: string): { code: string; timed: boolean } | undefined {
  try {
    const code = parseCode(text);
    if (code.id !== game.id) return undefined;
    const settings = settingsOf(code, game);
    return { code: formatCode(game, settings), timed: game.traits(settings).record === "seconds" };
  } catch {
    return undefined; // The sheet is the user's to write in, so a row need not be a game at all.
  }
}
