import { inEnglish } from "../../../src/engine/message";
import { blocks } from "../../../src/games/blocks";
import { begin, given, I, J, L, O, pieceAt, play, S, score, stack, T, Z } from "./playing";

const game = begin();
const rows = (count, row) => new Array(count).fill(row);
const cause = (state) => inEnglish(blocks.status(state).outcome.cause);

describe("dealing", () => {
  const dealt = (seed, count) => {
    let state = begin({}, seed);
    return Array.from({ length: count }, () => {
      const { kind } = state.progress;
      state = play(given(state, kind, []), "drop");
      return kind;
    });
  };

  test("each bag holds all seven", () => {
    const kinds = dealt(3, 70);
    for (let bag = 0; bag < 70; bag += 7)
      expect(kinds.slice(bag, bag + 7).sort()).toEqual([0, 1, 2, 3, 4, 5, 6]);
  });

  test("a seed gives the same pieces for ever, and they are the ones announced", () => {
    expect(dealt(7, 14).join("")).toMatchInlineSnapshot(`"65023412604513"`);
    expect(dealt(8, 14)).not.toEqual(dealt(7, 14));
    expect(begin({}, 7).progress.queue.slice(0, 5)).toEqual(dealt(7, 6).slice(1));
  });

  test.each([
    [T, "I1 H2 I2 J2"],
    [L, "J1 H2 I2 J2"],
    [J, "H1 H2 I2 J2"],
    [S, "I1 J1 H2 I2"],
    [Z, "H1 I1 I2 J2"],
    [O, "I1 J1 I2 J2"],
    [I, "H1 I1 J1 K1"],
  ])("kind %i enters in full view at %s", (kind, cells) => {
    expect(pieceAt(given(game, kind))).toBe(cells);
  });

  test("beside a tall stack a piece stays high enough to pass over it", () => {
    const state = given(game, O, rows(19, "###......."));
    expect(pieceAt(play(state, "left left left left"))).toBe("E0 F0 E1 F1");
  });
});

describe("turning", () => {
  test("both ways, and four turns lead back", () => {
    const state = given(game, T);
    expect(pieceAt(play(state, "turn"))).toBe("I1 I2 J2 I3");
    expect(pieceAt(play(state, "turnBack"))).toBe("I1 H2 I2 I3");
    expect(pieceAt(play(state, "turn turn turn turn"))).toBe(pieceAt(state));
    expect(pieceAt(play(given(game, O), "turn"))).toBe("I1 J1 I2 J2");
  });

  test("kicks off either wall and the floor", () => {
    expect(pieceAt(play(given(game, T), "turn +left 400 -left turn"))).toBe("E2 F2 G2 F3");
    expect(pieceAt(play(given(game, I), "turn +right 400 -right turnBack"))).toBe("K1 L1 M1 N1");
    expect(pieceAt(play(given(game, I), "+down 600 -down turn"))).toBe("K17 K18 K19 K20");
  });

  test("fails in a shaft where no kick fits", () => {
    const state = play(given(game, I, rows(10, "#####.####")), "turn +down 540 -down");
    expect(pieceAt(state)).toBe("J17 J18 J19 J20");
    expect(play(state, "turn")).toBe(state);
    expect(play(state, "turnBack")).toBe(state);
  });
});

describe("falling", () => {
  test("a row a second at level 1, faster at each level, and at once at level 20", () => {
    const after = (level, time) => pieceAt(play(given(begin({ level }), I), time)).split(" ")[0];
    expect([after(1, "990"), after(1, "1000"), after(1, "5000")]).toEqual(["H1", "H2", "H6"]);
    expect([after(2, "790"), after(2, "800"), after(10, "650"), after(20, "10")]).toEqual([
      "H1",
      "H2",
      "H11",
      "H20",
    ]);
  });

  test("a soft drop earns 1 a row and does not lock; a hard drop earns 2 and does", () => {
    const soft = play(given(game, I), "+down 600");
    expect([pieceAt(soft), score(soft), stack(soft)]).toEqual(["H20 I20 J20 K20", 19, []]);
    const hard = play(given(game, I), "drop");
    expect([score(hard), stack(hard)]).toEqual([38, ["...####..."]]);
  });
});

describe("the lock delay", () => {
  const landed = play(given(begin({ soft: 0 }), T), "+down 10 -down");
  const locked = (script) => play(landed, script).progress.pieces === 1;

  test("is 500 ms", () => {
    expect([locked("480"), locked("490")]).toEqual([false, true]);
  });

  test("begins anew after each of 15 moves, and not after the 16th", () => {
    const fifteen = `${"400 left 400 right ".repeat(7)}400 left`;
    expect(locked(`${fifteen} 490`)).toBe(false);
    expect(locked(`${fifteen} 400 right 100`)).toBe(true);
  });

  test("is not renewed by pushing against a wall", () => {
    expect(locked("left left left 400 left 100")).toBe(true);
  });

  test("cannot be escaped by turning without end", () => {
    expect(play(landed, "turn 50 ".repeat(80).trim()).progress.pieces).toBeGreaterThan(0);
  });

  test("has all its resets again on a lower row", () => {
    const onLedge = play(given(begin({ soft: 0 }), O, ["....##...."]), "+down 10 -down");
    const below = play(
      onLedge,
      `${"left right ".repeat(7)}left left down ${"400 left 400 right ".repeat(7)}400`,
    );
    expect(below.progress.pieces).toBe(0);
  });
});

describe("held keys", () => {
  const column = (settings, script) => pieceAt(play(given(begin(settings), O), script))[0];

  test("move at once, again after the delay, then at the repeat rate", () => {
    const times = ["+left", "+left 160", "+left 170", "+left 190", "+left 200", "+left 230", "+left 900"];
    expect(times.map((script) => column({}, script)).join("")).toBe("HHGGFEE");
  });

  test("follow the settings; a rate of 0 goes straight to the wall", () => {
    expect(column({ delay: 80, repeat: 0 }, "+right 70")).toBe("J");
    expect(column({ delay: 80, repeat: 0 }, "+right 80")).toBe("M");
  });

  test("stop when released", () => {
    expect(column({}, "+left 100 -left 800")).toBe("H");
    expect(pieceAt(play(given(game, I), "+down 60 -down 500"))).toBe("H4 I4 J4 K4");
  });

  test("the later direction wins, and the earlier takes over again", () => {
    expect(column({}, "+left 100 +right 400")).toBe("M");
    expect(column({}, "+left 100 +right 400 -right 160")).toBe("M");
    expect(column({}, "+left 100 +right 400 -right 450")).toBe("E");
  });

  test("stay charged for the next piece", () => {
    expect(pieceAt(play(begin({ repeat: 0 }), "+left 300 drop 10"))).toContain("E");
  });

  test("never repeat a turn or a hard drop", () => {
    const state = play(game, "+drop +turn 900");
    expect([state.progress.pieces, state.fall.piece.turn]).toEqual([1, 1]);
  });
});

test("hold works once a piece, and gives the piece back as it first entered", () => {
  const [first, second, third] = [game.progress.kind, ...game.progress.queue];
  const held = play(game, "turn left down hold");
  expect([held.progress.held, held.fall.piece.kind]).toEqual([first, second]);
  expect(play(held, "hold")).toBe(held);
  const swapped = play(held, "drop hold");
  expect([swapped.progress.held, pieceAt(swapped)]).toEqual([third, pieceAt(game)]);
});

describe("the end", () => {
  const full = rows(20, "...####...");

  test("a stack up to the brim still leaves room to escape sideways", () => {
    const state = play(given(game, O, full), "left left left left drop");
    expect(blocks.status(state).outcome).toBeUndefined();
  });

  test("a piece that rests wholly above the well loses", () => {
    expect(cause(play(given(game, O, full), "drop"))).toBe("A piece came to rest above the well.");
  });

  test("a piece with no room to enter loses, and nothing moves after that", () => {
    const state = play(given(game, O, full.slice(1)), "drop");
    expect(cause(state)).toBe("There was no room for the next piece.");
    expect(play(state, "left drop 1000")).toBe(state);
  });

  test("cells locked above the well come back down", () => {
    const tall = [...rows(17, "###......."), ...rows(2, "####..####")];
    const stood = play(given(game, O, tall), "left left left left drop");
    expect(stack(stood)).toHaveLength(21);
    const cleared = play(given(stood, O), "drop");
    expect(stack(cleared)).toEqual([...rows(2, "##........"), ...rows(17, "###.......")]);
  });

  test("a sprint is won at 40 rows, on its first level, and its record is the time", () => {
    const sprint = begin({ mode: "sprint" });
    const last = (cleared) =>
      play(given(sprint, I, ["###....###"], { rows: cleared, time: 61_000 }), "230 drop");
    expect(blocks.status(last(38)).outcome).toBeUndefined();
    expect(pieceAt(play(given(last(38), I), "990"))).toBe("H1 I1 J1 K1");
    expect(blocks.status(last(39))).toMatchObject({ outcome: { ending: "won" }, seconds: 61.23 });
    expect(blocks.traits(sprint.settings).record).toBe("seconds");
  });

  test("Esc ends the game with its score", () => {
    const state = blocks.step(play(game, "down down"), { kind: "quit" });
    expect(blocks.status(state)).toMatchObject({ outcome: { ending: "quit" }, score: 2 });
  });
});
