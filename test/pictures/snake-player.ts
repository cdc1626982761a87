import type { Preview } from "../support/browser";

const FIELD = "D7:AQ46";
const SIDE = 40;
const KEYS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** Plays as a person does: it looks at the sheet, and presses the arrow that leads to the food. */
export async function playSnake(
  preview: Preview,
  afterStep: (step: number) => Promise<unknown>,
  steps: number,
) {
  let head = -1;
  for (let step = 0; step < steps; step++) {
    const fills = await preview.until(async () => {
      const [marks, colours] = await Promise.all([
        preview.values("Snake", FIELD),
        preview.fills("Snake", FIELD),
      ]);
      const now = marks
        .flat()
        .findIndex((mark, square) => mark !== "" && colours.flat()[square] === "#800000");
      return now >= 0 && now !== head && ((head = now), colours.flat());
    });
    const key = fills && firstKey(fills, head);
    if (key) await preview.page.keyboard.press(key);
    await afterStep(step);
  }
}

/** Of a shortest way, by a search from the head. */
function firstKey(fills: (string | null)[], head: number): string | undefined {
  const reached = new Map<number, string | undefined>([[head, undefined]]);
  for (const [square, first] of reached) {
    if (fills[square] === "#0066FF") return first;
    for (const [key, [down, across]] of Object.entries(KEYS)) {
      const [row, column] = [Math.floor(square / SIDE) + down, (square % SIDE) + across];
      const next = row * SIDE + column;
      if (Math.min(row, column) < 0 || Math.max(row, column) >= SIDE || reached.has(next)) continue;
      if (fills[next] !== "#000000" && fills[next] !== "#800000") reached.set(next, first ?? key);
    }
  }
}
