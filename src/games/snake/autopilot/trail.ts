import { NONE } from "./board";
import { exitBetween, type Lanes } from "./lanes";

/**
 * A scratch pad for trying routes: the body, followed by the cells that the head might visit next. A place is
 * a position in that list, so the tail is at place 0 now, and at place `n` after `n` moves without food.
 */
export class Trail {
  readonly cells: number[] = [];
  /** By cell: the last place at which the trail visits it. */
  readonly visits: Int32Array;
  /** The snake is untangled once its tail has got to this place. */
  untangledFrom = 0;
  /** Whether the whole body keeps to the lanes. */
  readonly inLane: boolean = true;
  /** By post: the last place at which the trail touches it. */
  private readonly touches: Int32Array;
  private readonly body: { length: number; visits: Int32Array; touches: Int32Array; untangledFrom: number };

  constructor(
    readonly lanes: Lanes,
    body: readonly number[],
  ) {
    this.visits = new Int32Array(lanes.cells).fill(NONE);
    this.touches = new Int32Array(lanes.cells).fill(NONE);
    for (const cell of body) {
      const exit = this.cells.length === 0 ? NONE : exitBetween(lanes, this.head, cell);
      if (exit !== NONE) {
        this.take(exit);
      } else {
        this.inLane = this.cells.length === 0;
        this.untangledFrom = this.cells.length;
        this.add(cell);
      }
    }
    const { visits, touches, untangledFrom } = this;
    this.body = { length: body.length, visits: visits.slice(), touches: touches.slice(), untangledFrom };
  }

  get head(): number {
    return this.cells[this.cells.length - 1]!;
  }

  /** The cells after the body. */
  get route(): number[] {
    return this.cells.slice(this.body.length);
  }

  /** The place back to which taking this exit would tie a loop, or `NONE`. The tail undoes it in passing. */
  loopTo(exit: number): number {
    const { next, previous, posts } = this.lanes;
    const side = exit & 1;
    const target = next[exit]!;
    const post = posts[2 * target + side]!;
    const place = this.touches[post]!;
    // A cell with one exit lies by the frame, and its move goes along the frame without tying anything.
    if (place === NONE || next[exit ^ 1] === NONE) return NONE;
    // Going back along the other side of the same piece of string ties nothing new.
    return this.cells[place] === previous[2 * target + 1 - side] ? NONE : place;
  }

  take(exit: number): void {
    const loop = this.loopTo(exit);
    if (loop >= this.untangledFrom) this.untangledFrom = loop + 1;
    this.add(this.lanes.next[exit]!);
  }

  /** Forgets the route. */
  rewind(): void {
    this.cells.length = this.body.length;
    this.visits.set(this.body.visits);
    this.touches.set(this.body.touches);
    this.untangledFrom = this.body.untangledFrom;
  }

  add(cell: number): void {
    const place = this.cells.push(cell) - 1;
    this.visits[cell] = place;
    this.touches[this.lanes.posts[2 * cell]!] = place;
    this.touches[this.lanes.posts[2 * cell + 1]!] = place;
  }
}
