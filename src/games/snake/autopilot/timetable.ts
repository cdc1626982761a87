import { NONE } from "./board";
import type { Trail } from "./trail";

/*
 * Two searches along the lanes that know when the body will be out of the way. Both suppose that the snake
 * can idle wherever it likes and never meets its own route, so they are guides and not promises.
 * By the book's rule, the cell at place `p` can be entered on move `p + 2` and no sooner.
 */

const NEVER = -1_000_000;

/** Keeps its tables from search to search, because making them takes as long as using them. */
export class Timetable {
  /** By cell: the last move on which the head may be there and still make the deadline. Can be negative. */
  readonly latest: Int32Array;
  private readonly earliest: Int32Array;
  private readonly queue: Int32Array;
  /** For each move a linked list of the exits taken on it: the first by move, the rest by exit. */
  private readonly firstExit: Int32Array;
  private readonly nextExit: Int32Array;

  constructor(private readonly trail: Trail) {
    const { cells } = trail.lanes;
    this.latest = new Int32Array(cells);
    this.earliest = new Int32Array(cells);
    this.queue = new Int32Array(cells);
    this.firstExit = new Int32Array(2 * cells + 2);
    this.nextExit = new Int32Array(2 * cells);
  }

  /** Fills in `latest`, backwards from the foods, and tells whether the head is in time. */
  setDeadline(foods: readonly number[], deadline: number): boolean {
    const { trail, latest, queue } = this;
    const { visits } = trail;
    const { previous } = trail.lanes;
    latest.fill(NEVER);
    queue.set(foods);
    for (const food of foods) latest[food] = deadline;
    for (let done = 0, queued = foods.length; done < queued; done++) {
      const cell = queue[done]!;
      const move = latest[cell]!;
      if (visits[cell] !== NONE && move < visits[cell]! + 2) continue;
      for (let side = 0; side < 2; side++) {
        const from = previous[2 * cell + side]!;
        if (from === NONE || latest[from] !== NEVER || trail.loopTo(2 * from + side) >= deadline - 1)
          continue;
        latest[from] = move - 1;
        queue[queued++] = from;
      }
    }
    return latest[trail.head]! >= 0;
  }

  /** How far off the next food will be on average, for the snake that lies on the trail from place `tail`. */
  meanWait(tail: number): number {
    const { trail, earliest, firstExit, nextExit } = this;
    const { visits } = trail;
    const { cells, next } = trail.lanes;
    const free = cells - (trail.cells.length - tail);
    earliest.fill(-NEVER);
    firstExit.fill(NONE);

    const leave = (cell: number, move: number): void => {
      for (let exit = 2 * cell; exit < 2 * cell + 2; exit++) {
        const target = next[exit]!;
        if (target === NONE || earliest[target]! <= move + 1) continue;
        const loop = trail.loopTo(exit);
        const clear = (loop > visits[target]! ? loop : visits[target]!) - tail + 2;
        const arrival = clear > move + 1 ? clear : move + 1;
        if (arrival >= earliest[target]!) continue;
        earliest[target] = arrival;
        nextExit[exit] = firstExit[arrival]!;
        firstExit[arrival] = exit;
      }
    };

    earliest[trail.head] = 0;
    leave(trail.head, 0);
    let total = 0;
    for (let move = 1, left = free; left > 0 && move < firstExit.length; move++) {
      // Every free cell that is still to be reached waits for one more move.
      total += left;
      for (let exit = firstExit[move]!; exit !== NONE; exit = nextExit[exit]!) {
        const cell = next[exit]!;
        if (earliest[cell] !== move) continue;
        if (visits[cell]! < tail) left--;
        leave(cell, move);
      }
    }
    return free === 0 ? 0 : total / free;
  }
}
