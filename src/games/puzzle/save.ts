import * as v from "valibot";
import { Problem, say } from "../../engine/message";
import type { Readings } from "../../engine/sheet-plan";
import { wholeNumber } from "../../engine/whole-number";
import { type Board, isSolvable } from "./board";
import { type History, type Push, pushed, reversed, UNDO_LIMIT } from "./history";
import type { Settings } from "./settings";
import { start, type State } from "./state";

const DIRECTIONS = { l: "left", r: "right", u: "up", d: "down" } as const;

const Count = wholeNumber();

/** "lu3r" is a tile left, a run of three up, and a tile right. */
const Pushes = v.pipe(v.string(), v.maxLength(2 * UNDO_LIMIT), v.regex(/^(?:[lrud][2-9]?)*$/));

const Saved = v.object({
  version: v.literal(1),
  board: v.array(Count),
  moves: Count,
  done: Pushes,
  undone: Pushes,
  milliseconds: Count,
  marks: v.array(v.picklist(["hint", "pilot", "edited"])),
  quit: v.boolean(),
});

export function save({ history, milliseconds, marks, quit }: State): v.InferOutput<typeof Saved> {
  return {
    version: 1,
    board: [...history.board],
    moves: history.moves,
    done: writePushes(history.done),
    undone: writePushes(history.undone),
    milliseconds,
    marks: [...marks],
    quit,
  };
}

export function restore(settings: Settings, seed: number, saved: unknown, readings: Readings): State {
  const { board, moves, done, undone, milliseconds, marks, quit } = v.parse(Saved, saved);
  const fresh = start(settings, seed, readings);
  const history = { board, moves, done: readPushes(done), undone: readPushes(undone) };
  if (!comesFrom(history, fresh.dealt)) {
    throw new Problem(say("The saved tiles and moves do not belong to this puzzle."));
  }
  return { ...fresh, history, milliseconds, marks: [...new Set([...fresh.marks, ...marks])], quit };
}

function comesFrom({ board, moves, done, undone }: History, dealt: Board): boolean {
  const hasEveryTile = board.length === dealt.length && dealt.every((tile) => board.includes(tile));
  if (!hasEveryTile || !isSolvable(board) || done.length + undone.length > UNDO_LIMIT) return false;
  const earliest = after(board, done.map(reversed).reverse());
  if (!earliest || !after(board, undone)) return false;
  // Only when no move has been forgotten does the way back have to end at the deal.
  const forgotten = moves - done.reduce((sum, { tiles }) => sum + tiles, 0);
  return forgotten > 0 || (forgotten === 0 && earliest.join() === dealt.join());
}

function after(board: Board, pushes: readonly Push[]): Board | undefined {
  return pushes.reduce<Board | undefined>((current, push) => current && pushed(current, push), board);
}

function writePushes(pushes: readonly Push[]): string {
  return pushes.map(({ direction, tiles }) => direction.charAt(0) + (tiles > 1 ? tiles : "")).join("");
}

function readPushes(text: string): Push[] {
  return [...text.matchAll(/(\D)(\d)?/g)].map(([, letter, tiles = 1]) => ({
    direction: DIRECTIONS[letter as keyof typeof DIRECTIONS],
    tiles: Number(tiles),
  }));
}
