import { blocks } from "../../../src/games/blocks";
import { begin, given, I, play, stack } from "./playing";

function fly(state, rows) {
  let next = state;
  while (!next.ending && next.progress.rows < rows) next = blocks.step(next, { kind: "tick" });
  return next;
}

test.each([{}, { level: 20 }, { rules: "article" }, { width: 14, height: 10 }])(
  "it clears 100 rows with %j",
  (settings) => {
    const state = fly(begin({ pilot: "auto", ...settings }), 100);
    expect(blocks.status(state).outcome).toBeUndefined();
    expect(blocks.status(state).marks).toEqual(["pilot"]);
  },
);

test("it wins a sprint", () => {
  expect(blocks.status(fly(begin({ pilot: "auto", mode: "sprint" }), Infinity)).outcome.ending).toBe("won");
});

test("it finds the shaft by the wall, one move a tick", () => {
  const state = given(begin({ pilot: "auto" }), I, new Array(4).fill("#########."));
  const columns = ["50", "100", "150"].map((time) => play(state, time).fall.piece.column);
  expect(columns).toEqual([3, 4, 5]);
  expect(stack(fly(state, 1))).toEqual([]);
});

test("it stays slow enough to watch at the fastest level", () => {
  expect(play(begin({ pilot: "auto", level: 20 }), "5000").progress.pieces).toBe(20);
});

test("with pieces that cannot be packed it loses like anyone else", () => {
  const gappy = Object.fromEntries(
    Array.from({ length: 28 }, (_, index) => [
      `AG${9 + index}`,
      `${Math.floor(index / 4) + 1}${(index % 4) + 1}022022`,
    ]),
  );
  expect(
    blocks.status(fly(begin({ pilot: "auto", rules: "article", width: 5 }, 1, gappy), 500)).outcome.ending,
  ).toBe("lost");
});

test("keys do not disturb it", () => {
  const state = begin({ pilot: "auto" });
  expect(play(state, "left drop")).toBe(state);
});
