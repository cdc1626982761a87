import { Random } from "../../../engine/random";
import { type Board, marked, NONE, sameCells } from "./board";
import { lanesFor } from "./lanes";
import { Timetable } from "./timetable";
import { Trail } from "./trail";

/** How many deadlines are tried, how many walks for each, and how many of the routes are weighed up. */
const DEADLINES = 3;
const WALKS = 4;
const FINALISTS = 5;
/** A route may be this many moves longer than the shortest, if it leaves the board tidier. */
const DETOUR = 12;
/** A tidy board pays off at more than one meal. */
const FORESIGHT = 2;

/** What a walk likes, in points a move. */
const FOR_EACH_SIDE_COVERED = 1;
const FOR_GOING_STRAIGHT = 0.5;
const FOR_TOUCHING_THE_FRAME = -2;
const FOR_EACH_MOVE_LATE = -4;
const MOST_FOR_LUCK = 2;

/**
 * A route to a food that leaves the snake untangled (see lanes.ts). It may tie loops on the way, provided that
 * the tail has undone them by the time it eats: until then no new food can come to hold the tail up.
 *
 * An untangled snake always gets such a route. One that was stopped half way along and has forgotten its
 * route nearly always does; otherwise it gets one move along the lanes, or none.
 */
export function laneRoute(board: Board): readonly number[] {
  const search = new Search(board);
  const routes = search.routes();
  if (routes.length > 0) return search.best(routes);
  return search.trail.inLane ? search.furthest.slice(0, 1) : [];
}

class Search {
  readonly trail: Trail;
  /** The longest of the walks that came to no food. */
  furthest: readonly number[] = [];
  private readonly timetable: Timetable;
  private readonly isFood: Uint8Array;
  private readonly random: Random;

  constructor(private readonly board: Board) {
    this.trail = new Trail(lanesFor(board), board.body);
    this.timetable = new Timetable(this.trail);
    this.isFood = marked(this.trail.lanes.cells, board.foods);
    this.random = new Random(board.body.length);
  }

  /** Different routes, shortest first. */
  routes(): number[][] {
    const routes: number[][] = [];
    let shortest = this.trail.lanes.cells;
    const keep = (route: number[] | undefined): void => {
      if (!route || routes.some((known) => sameCells(known, route))) return;
      routes.push(route);
      shortest = Math.min(shortest, route.length);
    };

    keep(this.sureWalk());
    let deadline = this.firstDeadline(shortest);
    for (let left = DEADLINES; left > 0 && deadline <= shortest + DETOUR; left--) {
      this.timetable.setDeadline(this.board.foods, deadline);
      for (let count = 0; count < WALKS; count++) {
        keep(this.guidedWalk(deadline, count === 0 ? 0 : MOST_FOR_LUCK, shortest + DETOUR));
      }
      // Two ways between the same cells differ by a multiple of 4 moves, so a smaller step gains nothing.
      deadline += 4 * Math.max(1, Math.floor((shortest + DETOUR - deadline) / 4 / left));
    }
    return routes.filter(({ length }) => length <= shortest + DETOUR).sort((a, b) => a.length - b.length);
  }

  best(routes: readonly number[][]): number[] {
    const costs = routes.slice(0, FINALISTS).map((route) => {
      for (const cell of route) this.trail.add(cell);
      const wait = this.timetable.meanWait(route.length - 1);
      this.trail.rewind();
      return route.length + FORESIGHT * wait;
    });
    return routes[costs.indexOf(Math.min(...costs))]!;
  }

  /** The soonest that the timetable allows, by halving. */
  private firstDeadline(most: number): number {
    let tooSoon = this.trail.untangledFrom;
    let possible = most;
    while (possible - tooSoon > 1) {
      const middle = (tooSoon + possible) >> 1;
      if (this.timetable.setDeadline(this.board.foods, middle)) possible = middle;
      else tooSoon = middle;
    }
    return possible;
  }

  /**
   * Walks as if the tail stood still, and ties no loop. An untangled snake stays so and always has a move, so
   * it would visit every free cell: this walk cannot miss the food. It is why the pilot never dies or circles.
   */
  private sureWalk(): number[] | undefined {
    const { trail } = this;
    return this.walk(trail.lanes.cells, (exit, target) =>
      trail.visits[target] === NONE && trail.loopTo(exit) === NONE ? -(exit & 1) : -Infinity,
    );
  }

  /** Heads for the food in time for the deadline, and spends any time to spare on packing itself tightly. */
  private guidedWalk(deadline: number, luck: number, mostMoves: number): number[] | undefined {
    const { trail, random, isFood } = this;
    const { visits, cells } = trail;
    const { neighbours, posts } = trail.lanes;
    const { latest } = this.timetable;
    return this.walk(mostMoves, (exit, target, tail) => {
      const tailAtMeal = tail < deadline ? deadline - 1 : tail;
      if (visits[target]! >= tail || trail.loopTo(exit) >= tailAtMeal) return -Infinity;
      if (isFood[target]) return Infinity;
      const head = exit >> 1;
      const late = tail + 1 - latest[target]!;
      let points = luck * random.fraction() + (late > 0 ? late * FOR_EACH_MOVE_LATE : 0);
      for (let side = 4 * target; side < 4 * target + 4; side++) {
        const beside = neighbours[side]!;
        if (beside === NONE || (beside !== head && visits[beside]! > tailAtMeal))
          points += FOR_EACH_SIDE_COVERED;
      }
      if (target - head === head - cells[cells.length - 2]!) points += FOR_GOING_STRAIGHT;
      if (posts[2 * target + (exit & 1)] === 0) points += FOR_TOUCHING_THE_FRAME;
      return points;
    });
  }

  /** Takes the exit that is rated higher until it eats, which it refuses to do while it is tangled. */
  private walk(
    mostMoves: number,
    rate: (exit: number, target: number, tail: number) => number,
  ): number[] | undefined {
    const { trail, isFood } = this;
    const { next } = trail.lanes;
    let fed = false;
    for (let tail = 0; tail < mostMoves && !fed; tail++) {
      const { head } = trail;
      let chosen = NONE;
      let highest = -Infinity;
      for (let exit = 2 * head; exit < 2 * head + 2; exit++) {
        const target = next[exit]!;
        if (target === NONE) continue;
        if (isFood[target] && (trail.untangledFrom > tail || trail.loopTo(exit) >= tail)) continue;
        const rating = rate(exit, target, tail);
        if (rating <= highest) continue;
        chosen = exit;
        highest = rating;
      }
      if (chosen === NONE) break;
      trail.take(chosen);
      fed = isFood[trail.head] === 1;
    }
    const { route } = trail;
    trail.rewind();
    if (!fed && route.length > this.furthest.length) this.furthest = route;
    return fed ? route : undefined;
  }
}
