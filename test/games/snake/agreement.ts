import fc from "fast-check";
import { addressOf } from "../../../src/engine/grid";
import { DIRECTIONS, neighbour } from "../../../src/games/snake/field";
import { lengthOf } from "../../../src/games/snake/ring";
import { headOf, isFree, wraps } from "../../../src/games/snake/state";
import { started, Table } from "./table";

/** The snake as the hidden sheet has it, read the way that the book would. */
function bodyOnSheet(game) {
  const { steps, ring } = game.state;
  return Array.from({ length: lengthOf(ring) }, (_, back) => {
    const row = ((8 + steps - back) % 1600) + 1;
    return addressOf({
      column: game.value(`A${row}`, "snake.ring"),
      row: game.value(`B${row}`, "snake.ring"),
    });
  }).reverse();
}

export function expectAgreement(game) {
  game.draw();
  expect(bodyOnSheet(game)).toEqual(game.body);
  expect(game.filled("#800000").sort()).toEqual([...game.body].sort());
  expect(game.filled("#0066FF").sort()).toEqual([...game.food].sort());
  expect([game.value("AT3"), game.value("AT4") || 0]).toEqual([game.status.score, game.state.bonus]);
  if (!game.state.outcome) expect(game.reopened()).toEqual({ ...game.state, meal: undefined });
}

const settings = fc.record({
  level: fc.constantFrom("open", "garden", "fortress"),
  wrap: fc.constantFrom("off", "on"),
  food: fc.constantFrom("random", "book"),
});
const moves = fc.array(fc.constantFrom(...DIRECTIONS, 1, 1, 2, 7), { maxLength: 60, size: "max" });

/** A number is that many ticks. A careful player swerves where the next would be fatal. */
function play(game, inputs, careful) {
  for (const input of inputs) {
    if (typeof input === "string") game.press(input);
    for (let tick = 0; tick < input; tick++) {
      const { state } = game;
      const free = DIRECTIONS.filter((way) => isFree(state, neighbour(headOf(state), way, wraps(state))));
      if (careful && !free.includes(state.turns[0] ?? state.heading))
        game.state = { ...state, turns: free.slice(0, 1) };
      game.tick();
    }
  }
}

export const afterAnyInputs = fc.property(
  settings,
  fc.nat(),
  moves,
  fc.boolean(),
  (given, seed, inputs, careful) => {
    const game = new Table(given, seed).start().paintBoard({ "X20:AA32": "#000080" });
    play(game, inputs, careful);
    expectAgreement(game);
  },
);

export const acrossTheWrap = fc.property(
  fc.nat(),
  fc.integer({ min: 1570, max: 1600 }),
  moves,
  (seed, steps, inputs) => {
    const game = started({}, seed).tourWhile((state) => state.steps < steps);
    expectAgreement(game);
    play(game, inputs, true);
    expectAgreement(game);
  },
);
