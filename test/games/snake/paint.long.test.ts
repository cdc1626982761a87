import fc from "fast-check";
import { addressOf, cellAt } from "../../../src/engine/grid";
import { FIELD } from "../../../src/games/snake/field";
import { addFood } from "../../../src/games/snake/food";
import { squareAt, Table } from "./table";

const BLACK = "#000000";

test("a painted level never has food out of reach, whatever the walls", () => {
  const walls = fc.array(fc.record({ at: fc.nat(39), across: fc.boolean(), gap: fc.nat(80) }), {
    maxLength: 6,
  });
  const property = fc.property(walls, fc.nat(), fc.constantFrom("random", "book"), (lines, seed, food) => {
    const game = new Table({ level: "Mine", food }, seed);
    for (const { at, across, gap } of lines) {
      for (let along = 0; along < 40; along++) {
        const cell = cellAt(FIELD, across ? at * 40 + along : along * 40 + at);
        if (along !== gap) game.paintLevel(addressOf(cell), BLACK);
      }
    }
    const blocked = new Set(game.paintLevel("N26:W26", null).start().filled(BLACK).map(squareAt));
    const seen = new Set([squareAt("V26")]);
    for (const square of seen) {
      const beside = [
        square - 40,
        square + 40,
        square % 40 ? square - 1 : -1,
        square % 40 < 39 ? square + 1 : -1,
      ];
      for (const next of beside) if (next >= 0 && next < 1600 && !blocked.has(next)) seen.add(next);
    }
    let { state } = game;
    for (let more = 0; more < 30; more++) state = addFood(state);
    expect(state.food.filter((square) => !seen.has(square))).toEqual([]);
  });
  fc.assert(property, { seed: 7, numRuns: 40 });
});
