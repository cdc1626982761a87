import { type Board, headOf, type Square } from "./board";

/** What a snake can get to before any other. */
export interface Territory {
  squares: number;
  /** Turns to the nearest food in it. */
  toFood: number;
}

const LARGEST = 19 * 19;
/** The search calls this hundreds of times a move, so these are made once. Nothing is kept between calls. */
const freeAfter = new Int16Array(LARGEST);
const reachedAfter = new Int16Array(LARGEST);
const owners = new Int8Array(LARGEST);
const queue = new Int16Array(LARGEST);

/**
 * A flood fill from all the heads at once. A body is in the way only until its tail has passed. Longer snakes go
 * first, as they would win a meeting; among equals `last` goes last, to be on the safe side.
 */
export function territories({ size, snakes, food }: Board, last: number): Territory[] {
  const found = snakes.map(() => ({ squares: 0, toFood: Infinity }));
  const rank = (index: number): number => 2 * (snakes[index]?.body.length ?? 0) - Number(index === last);
  let length = 0;
  freeAfter.fill(0);
  owners.fill(-1);

  const claim = (square: Square, owner: number, turns: number): void => {
    if (owners[square] !== -1 || (freeAfter[square] as number) > turns) return;
    owners[square] = owner;
    reachedAfter[square] = turns;
    queue[length++] = square;
  };

  for (const index of [...snakes.keys()].sort((one, other) => rank(other) - rank(one))) {
    const snake = snakes[index];
    if (!snake || snake.out) continue;
    const { body } = snake;
    for (let at = body.length - 1; at > 0; at--) freeAfter[body[at] as Square] = body.length - at;
    claim(headOf(snake), index, 0);
  }

  for (let next = 0; next < length; next++) {
    const square = queue[next] as Square;
    const owner = owners[square] as number;
    const turns = (reachedAfter[square] as number) + 1;
    const column = square % size;
    (found[owner] as Territory).squares++;
    if (square >= size) claim(square - size, owner, turns);
    if (square + size < size * size) claim(square + size, owner, turns);
    if (column > 0) claim(square - 1, owner, turns);
    if (column < size - 1) claim(square + 1, owner, turns);
  }

  for (const square of food) {
    const territory = found[owners[square] as number];
    if (territory) territory.toFood = Math.min(territory.toFood, reachedAfter[square] as number);
  }
  return found;
}
