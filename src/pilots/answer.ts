import type { Value } from "../engine/scene";

export const DIRECTIONS = ["up", "down", "left", "right"] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** The most characters that a formula can keep in `Memory`. */
export const LONGEST_MEMORY = 100;

/** Letters and arrows, then Italian with the book's short forms, French, Russian and Chinese. */
const WORDS: Readonly<Record<Direction, string>> = {
  up: "up u ↑ ⬆ ▲ ^ su sopra alto haut вверх 上 向上",
  down: "down d ↓ ⬇ ▼ v giu giù sotto basso bas вниз 下 向下",
  left: "left l ← ⬅ ◀ ◄ < sx sinistra gauche влево налево 左 向左",
  right: "right r → ➡ ▶ ► > dx destra droite вправо направо 右 向右",
};

/** An answer is a direction, and then perhaps a semicolon and something to remember: "left;3". */
function partsOf(answer: Value): [word: string, note?: string] {
  return String(answer).split(/[;；](.*)/s, 2) as [string, string?];
}

export function directionMeant(answer: Value): Direction | undefined {
  // An arrow from an emoji picker brings an invisible character that asks for the coloured form.
  const word = partsOf(answer)[0].normalize("NFKC").replace("\uFE0F", "").trim().toLowerCase();
  return DIRECTIONS.find((direction) => WORDS[direction].split(" ").includes(word));
}

/** What `Memory` holds after this answer. A number stays a number, so that it can be compared with one. */
export function memoryAfter(answer: Value, before: Value): Value {
  const note = partsOf(answer)[1]?.trim().slice(0, LONGEST_MEMORY) ?? before;
  return /^-?(0|[1-9]\d{0,14})(\.\d+)?$/.test(String(note)) ? Number(note) : note;
}
