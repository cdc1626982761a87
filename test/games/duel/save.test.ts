import { readFileSync } from "node:fs";
import path from "node:path";
import { parseSave } from "../../../src/engine/saved-game";
import { duel } from "../../../src/games/duel";
import { begin, ended, playOut } from "./playing";

const { setup, state: saved } = parseSave(
  duel,
  readFileSync(path.join(__dirname, "../../fixtures/duel-save-1.txt"), "utf8").trim(),
);
const restore = (state) => duel.restore(setup.settings, setup.seed, state, {});

test("a save of version 1 is the game that its code gives, and plays on to the same end", () => {
  const states = [...playOut(begin(setup.settings, setup.seed))];
  expect(restore(saved)).toEqual(states[saved.turn - 1]);
  expect(ended(restore(saved))).toEqual(states.at(-1));
});

const left = saved.snakes.findIndex((snake) => snake[6] === null);

test.each([
  ["a snake too few", (copy) => copy.snakes.pop()],
  ["a body that leaves the board", (copy) => (copy.snakes[left][1] = "u".repeat(12))],
  ["a body that doubles back", (copy) => (copy.snakes[left][1] += "udud")],
  ["food under a snake", (copy) => copy.food.push(copy.snakes[left][0])],
  ["food beyond the board", (copy) => copy.food.push(121)],
  ["no health", (copy) => (copy.snakes[left][3] = 0)],
  ["a rival that is not there", (copy) => (copy.snakes.find((snake) => snake[6])[6].by = 9)],
  ["another version", (copy) => (copy.version = 2)],
])("%s is refused", (_, damage) => {
  const copy = structuredClone(saved);
  damage(copy);
  expect(() => restore(copy)).toThrow();
});
