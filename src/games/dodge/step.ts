import { ARROWS } from "../../engine/arrows";
import type { Input } from "../../engine/game";
import { between, keptInside, LAST_TICK, PLAYER_RADIUS, type Point, REACH, TICKS_A_SECOND } from "./arena";
import { firstTouch, fly } from "./ball";
import { checkpointOf, type State } from "./state";
import { moveSwarm, tickSwarm } from "./swarm";

/** Points a tick. 5 each way is 7.07, so a diagonal is no short cut, and positions stay whole numbers. */
const STRAIGHT_STRIDE = 7;
const DIAGONAL_STRIDE = 5;

export function step(state: State, input: Input): State {
  if (state.ending) return state;
  switch (input.kind) {
    case "tick":
      return tick(state);
    case "press":
      return press(state, input.control);
    case "release":
      if (!state.held.includes(input.control)) return state;
      return { ...state, held: state.held.filter((control) => control !== input.control) };
    case "quit":
      return { ...state, ending: { kind: "quit" } };
    default:
      return state;
  }
}

function press(state: State, control: string): State {
  if (state.held.includes(control) || !ARROWS.some(({ id }) => id === control)) return state;
  return {
    ...state,
    held: [...state.held, control],
    tapped: [...state.tapped, control],
    moves: state.moves + 1,
  };
}

function tick(state: State): State {
  const player = destination(state);
  const hit = firstHit(state, player);
  if (hit) {
    // Everything stops part of the way through the tick, so that the last frame shows the touch itself.
    return {
      ...state,
      swarm: moveSwarm(state.swarm, hit.time),
      player: between(state.player, player, hit.time),
      ending: { kind: "hit", ball: hit.ball },
    };
  }
  const next = { ...state, swarm: tickSwarm(state.swarm, state.settings), player, tapped: [] };
  if (next.swarm.tick >= LAST_TICK) return { ...next, ending: { kind: "survived" } };
  // The checkpoint's cell is beside the score's, so with a new score it costs next to nothing.
  const due = next.swarm.tick - state.checkpoint.tick >= TICKS_A_SECOND;
  return due || next.swarm.score !== state.swarm.score ? { ...next, checkpoint: checkpointOf(next) } : next;
}

function destination({ player, held, tapped }: State): Point {
  const pressed = [...held, ...tapped];
  // Of two opposite keys the later wins: fingers overlap when they change direction in a hurry.
  const x = Math.sign(pressed.lastIndexOf("right") - pressed.lastIndexOf("left"));
  const y = Math.sign(pressed.lastIndexOf("down") - pressed.lastIndexOf("up"));
  const stride = x !== 0 && y !== 0 ? DIAGONAL_STRIDE : STRAIGHT_STRIDE;
  return keptInside({ x: player.x + x * stride, y: player.y + y * stride }, PLAYER_RADIUS);
}

function firstHit({ swarm, player }: State, end: Point): { ball: number; time: number } | undefined {
  let first: { ball: number; time: number } | undefined;
  for (const [index, ball] of swarm.balls.entries()) {
    const time = firstTouch(fly(ball, 1), player, end, REACH);
    if (time !== undefined && time < (first?.time ?? Infinity)) first = { ball: index, time };
  }
  return first;
}
