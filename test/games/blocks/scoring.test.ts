import { levelOf } from "../../../src/games/blocks/scoring";
import { begin, given, I, O, pieceAt, play, score, stack, T, words } from "./playing";

const game = begin({ soft: 0 });
const SINK = "+down 10 -down";
const FLOOR = "#.######.#";

/** Steers the piece, then locks it where it is, and gives what the lock alone earned. */
function earn(state, script) {
  const ready = play(state, script);
  const after = play(ready, "drop");
  return { points: score(after) - score(ready), words: words(after), after };
}

const clear = (state, count, floor = [FLOOR]) =>
  earn(given(state, I, [...new Array(count).fill("#####.####"), ...floor]), `turn ${SINK}`);
const spinDouble = (state) =>
  earn(given(state, T, ["####......", "###...####", "####.#####"]), `turn ${SINK} turn`);

test.each([
  [1, 100, []],
  [2, 300, ["Double"]],
  [3, 500, ["Triple"]],
  [4, 800, ["Four rows!"]],
])("%i rows earn %i times the level", (count, points, praise) => {
  expect(clear(game, count)).toMatchObject({ points, words: praise });
  expect(clear(begin({ level: 3, soft: 0 }), count).points).toBe(3 * points);
});

test("rows that are not next to each other go, and the rest keep their order", () => {
  const state = given(game, I, ["#####.####", "##.......#", "#####.####", ".####.####"]);
  expect(stack(play(state, "turn drop"))).toEqual(["##...#...#", ".#########"]);
});

test("the level rises every ten rows, after the clear is paid", () => {
  const { points, after } = clear(given(game, I, [], { rows: 9 }), 1);
  expect([points, levelOf(after)]).toEqual([100, 2]);
});

test("a T turned under an overhang is a spin", () => {
  expect(spinDouble(game)).toMatchObject({ points: 1200, words: ["T-spin", "Double"] });
});

test("a T that takes the last kick into a slot three rows deep", () => {
  const slot = ["##........", "#.........", "#.########", "#..#######", "#.########"];
  const { points, words, after } = earn(given(game, T, slot), `${SINK} left left turn`);
  expect([points, words, stack(after)]).toEqual([1600, ["T-spin", "Triple"], slot.slice(0, 2)]);
});

test("a spin with a front corner open is a mini", () => {
  const mini = earn(given(game, T, [".#########"]), `${SINK} left left left turn`);
  expect(mini).toMatchObject({ points: 200, words: ["Mini T-spin", "Single"] });
});

test("a T that falls into the same place has not spun", () => {
  const state = play(given(game, T, [".#########"]), `turn left left left left ${SINK}`);
  expect(pieceAt(state)).toBe("E18 E19 F19 E20");
  expect(earn(state, "10")).toMatchObject({ points: 100, words: [] });
});

test("a spin that clears nothing earns 400", () => {
  const state = given(game, T, ["####......", "###...###.", "####.####."]);
  expect(earn(state, `turn ${SINK} turn`)).toMatchObject({ points: 400, words: ["T-spin"] });
});

test("each clear in a row adds 50 more, until a piece clears nothing", () => {
  const second = clear(clear(game, 1).after, 1);
  const third = clear(second.after, 1);
  expect([second.points, third.points, third.words]).toEqual([150, 200, ["Combo 2"]]);
  expect(clear(play(third.after, "drop"), 1).points).toBe(100);
});

test("back to back is half as much again; a piece between keeps it, and a plain clear ends it", () => {
  const idle = (state) => play(given(state, O, []), "drop");
  const primed = idle(clear(game, 4).after);
  expect(clear(primed, 4)).toMatchObject({ points: 1200, words: ["Back to back", "Four rows!"] });
  expect(spinDouble(primed).points).toBe(1800);
  expect(clear(idle(clear(primed, 1).after), 4).points).toBe(800);
});

test("emptying the well earns a bonus", () => {
  expect(clear(game, 4, [])).toMatchObject({ points: 800 + 2000, words: ["Four rows!", "All clear!"] });
  expect(clear(given(game, I, [], { primed: true }), 4, []).points).toBe(1200 + 3200);
});

test("praise stays for two seconds, whatever lands meanwhile", () => {
  const { after } = clear(game, 4);
  expect(words(play(after, "drop 1990"))).toEqual(["Four rows!"]);
  expect(words(play(after, "drop 2000"))).toEqual([]);
});
