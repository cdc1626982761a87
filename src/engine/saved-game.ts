import * as v from "valibot";
import { checksum } from "./checksum";
import type { Game } from "./game";
import { type GameSetup, formatCode, parseCode, settingsOf } from "./game-code";
import { area } from "./grid";
import { Problem, say } from "./message";
import type { Patch } from "./scene";
import type { Read, SheetPlan } from "./sheet-plan";

const FORMAT = 1;
const CELL = area("A1");
const Body = v.strictObject({ code: v.string(), assisted: v.boolean(), state: v.unknown() });

export interface SavedGame {
  readonly deal: GameSetup;
  /** Step or slow motion was used. */
  readonly assisted: boolean;
  /** Whatever the game's own `save` gave. */
  readonly state: unknown;
}

/** Each game is saved as one line of text in one cell, so a save is written whole or not at all. */
export function saveSheet(game: Game): SheetPlan {
  return { role: `${game.id}.save`, name: `Saved ${game.id}`, hidden: true, screen: CELL };
}

export function saveRead(game: Game): Read {
  return { sheet: saveSheet(game).role, area: CELL, what: ["values"] };
}

export function savePatch(game: Game, saved: SavedGame | undefined): Patch {
  return { sheet: saveSheet(game).role, area: CELL, values: [saved ? formatSave(saved) : ""], quiet: true };
}

export function formatSave({ deal, assisted, state }: SavedGame): string {
  const body = JSON.stringify({ code: formatCode(deal.game, deal.settings, deal.seed), assisted, state });
  return `SheetArcade ${FORMAT} ${checksum(body)} ${body}`;
}

export function parseSave(game: Game, text: string): SavedGame {
  const [, format, sum, body = ""] = /^SheetArcade (\d+) (\S*) ?(.*)$/s.exec(text) ?? [];
  if (Number(format) > FORMAT) throw new Problem(say("It was written by a newer version of Sheet Arcade."));
  if (Number(format) !== FORMAT || Number(sum) !== checksum(body)) {
    throw new Problem(say("It was edited or cut short."));
  }
  const { code: codeText, assisted, state } = v.parse(Body, JSON.parse(body));
  const code = parseCode(codeText);
  if (code.id !== game.id || code.seed === undefined) throw new Problem(say("It belongs to another game."));
  return { deal: { game, settings: settingsOf(code, game), seed: code.seed }, assisted, state };
}
