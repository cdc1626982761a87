import { snake } from "../../src/games/snake";
import { lengthOf } from "../../src/games/snake/ring";
import { headOf, type State } from "../../src/games/snake/state";
import { LOOK, started, Table, tour } from "../games/snake/table";

const ROUNDS = 20000;

function snakeOfLength(length: number): State {
  if (length === 9) return started().state;
  const game = new Table({ level: "Feast" }).paintLevel("D7:AQ24", "#000080").start();
  game.tourWhile(({ ring }) => lengthOf(ring) < length).press(tour(headOf(game.state)));
  // With its food taken away, the next step is a plain one.
  return { ...game.state, food: [] };
}

function milliseconds(work: () => unknown): number {
  for (let round = 0; round < ROUNDS / 10; round++) work();
  const before = process.cpuUsage();
  for (let round = 0; round < ROUNDS; round++) work();
  const { user, system } = process.cpuUsage(before);
  return Number(((user + system) / 1000 / ROUNDS).toFixed(3));
}

/** The processor time of one plain step, which should not depend on the snake's length. */
export async function run(): Promise<object[]> {
  return [9, 1500].map((length) => {
    const state = snakeOfLength(length);
    return {
      length: lengthOf(state.ring),
      "step and draw (ms)": milliseconds(() => snake.draw(snake.step(state, { kind: "tick" }), LOOK)),
      "save (ms)": milliseconds(() => snake.save(state, false)),
    };
  });
}
