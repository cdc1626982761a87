import { type Message, say } from "../../engine/message";
import { SIDE, SQUARES } from "./field";
import type { Ground } from "./terrain";

export interface Level {
  /** Its name in a game code. */
  readonly id: string;
  readonly label: Message;
  readonly ground: readonly Ground[];
}

/**
 * A level is drawn as its top left quarter, and mirrored into the other three. Each character is a block of
 * two by two cells. A path round a tree of such blocks visits every cell, so each level can be filled.
 */
function level(id: string, label: Message, quarter: readonly string[]): Level {
  const fold = (position: number): number => Math.floor(Math.min(position, SIDE - 1 - position) / 2);
  const ground = Array.from({ length: SQUARES }, (_, square): Ground => {
    const block = quarter[fold(Math.floor(square / SIDE))]?.[fold(square % SIDE)];
    return block === "#" ? "wall" : "empty";
  });
  return { id, label, ground };
}

// prettier-ignore
export const LEVELS: readonly Level[] = [
  level("open", say("Open field"), []),
  level("garden", say("Garden"), [
    "..........",
    "..........",
    "..........",
    "...###....",
    "...#......",
    "...#......",
    ".........#",
    "..........",
    "..........",
    "..........",
  ]),
  level("pillars", say("Pillars"), [
    "..........",
    "..........",
    "..#..#..#.",
    "..........",
    "..........",
    "..#..#..#.",
    "..........",
    "..........",
    "..#..#..#.",
    "..........",
  ]),
  level("lanes", say("Lanes"), [
    "..........",
    "..........",
    "..########",
    "..........",
    "..........",
    "#######...",
    "..........",
    "..........",
    "...#######",
    "..........",
  ]),
  level("rooms", say("Rooms"), [
    "......#...",
    "......#...",
    "..........",
    "..........",
    "......#...",
    "......#...",
    "##..#####.",
    "..........",
    "..........",
    "..........",
  ]),
  level("fortress", say("Fortress"), [
    "..........",
    "..........",
    "..#######.",
    "..#.......",
    "..#.......",
    "..#..#####",
    "..#..#....",
    "..#..#....",
    "..#.......",
    "..#.......",
  ]),
];

export const DEFAULT_LEVEL = "garden";

/** Undefined for a level that somebody painted, whose setting is the name of its sheet. */
export function builtInLevel(id: string): Level | undefined {
  return LEVELS.find((level) => level.id === id);
}
