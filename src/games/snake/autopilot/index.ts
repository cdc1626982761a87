import { type Board, sameCells } from "./board";
import { carefulRoute } from "./careful-route";
import { laneRoute } from "./lane-route";

export type { Board };

/** The route in hand. Without it the pilot plans afresh, so it need not be saved. */
export interface Memory {
  /** The board on which the route begins. */
  readonly board: Board;
  readonly route: readonly number[];
  /** How many of the route's moves have been made. */
  readonly made: number;
  /** Moves since the last meal. */
  readonly hunger: number;
}

/** The cell for the head to enter next, which is undefined if every move is fatal. */
export function steer(board: Board, memory?: Memory): { cell: number | undefined; memory: Memory } {
  const hunger = memory?.board.body.length === board.body.length ? memory.hunger + 1 : 0;
  const plan =
    memory && stillHolds(memory, board) ? memory : { board, route: routeOn(board, hunger), made: 0 };
  return { cell: plan.route[plan.made], memory: { ...plan, made: plan.made + 1, hunger } };
}

function routeOn(board: Board, hunger: number): readonly number[] {
  const hasLanes = board.obstacles.length === 0 && board.width % 2 === 0 && board.height % 2 === 0;
  const route = hasLanes ? laneRoute(board) : [];
  return route.length > 0 ? route : carefulRoute(board, hunger);
}

/** Whether the route goes on, and nothing has happened but the moves made along it. */
function stillHolds({ board: then, route, made }: Memory, now: Board): boolean {
  const { length } = then.body;
  return (
    made < route.length &&
    now.width === then.width &&
    now.height === then.height &&
    now.wrap === then.wrap &&
    sameCells(now.obstacles, then.obstacles) &&
    sameCells(now.foods, then.foods) &&
    now.body.length === length &&
    now.body.every((cell, place) => cell === (then.body[made + place] ?? route[made + place - length]))
  );
}
