import { say } from "../../src/engine/message";
import { games } from "../../src/games";
import { BLACK, buffered, drive } from "../games/snake/on-sheet";
import { openArcade, startGame } from "../support/arcade";
import { sharedStandIn } from "../support/stand-in";

const excel = sharedStandIn();
const CODE = "snake:level=open,food=book";
const SLOW = { conditions: { latency: 250 } };

async function pausedGame() {
  const player = await startGame(excel, CODE);
  await drive(player, { down: 3, right: 11 });
  await player.toggle();
  excel.setConditions(SLOW.conditions);
  return player;
}

const results = () =>
  excel.sheetNames().includes("Scores") ? excel.sheet("Scores").values("D2:D4").flat().filter(Boolean) : [];

describe("what happens in the middle of Resume is not dropped", () => {
  test.each([0, 600, 1200, 2000])("Learn is opened after %i ms", async (wait) => {
    const player = await pausedGame();
    const { moves } = player.status;
    void player.arcade.toggle();
    await player.time.pass(wait);
    player.arcade.showTab("learn");
    await player.time.pass(30_000);
    expect([player.arcade.phase, player.status.moves]).toEqual(["paused", moves]);
    await player.reopen();
    expect([player.arcade.phase, player.status.score]).toEqual(["paused", 17]);
  });

  test.each([300, 600, 1100, 2000])("rows are inserted after %i ms", async (wait) => {
    const player = await pausedGame();
    void player.arcade.toggle();
    await player.time.pass(wait);
    excel.user.insertRows("Snake", "10:11");
    await player.time.pass(10_000);
    expect([player.arcade.phase, player.alert]).toEqual([
      "paused",
      expect.stringContaining("Rows or columns"),
    ]);
    await player.toggle();
    expect([player.arcade.phase, player.status.marks, player.mismatches()]).toEqual(["running", [], []]);
  });
});

test.each([0, 400, 1200, 2000, 2400, 2800, 3600])(
  "a pane that is closed %i ms after a crash leaves one score, or else the game",
  async (wait) => {
    const player = await startGame(excel, CODE);
    await drive(player, { down: 3, right: 18 });
    excel.setConditions(SLOW.conditions);
    await player.time.pass(60_000, () => player.status.outcome);
    await player.time.pass(wait);
    await player.reopen();
    await player.settle();
    const found = [player.alert, player.arcade.phase, results()];
    expect([["", "ready", [17]], ...(wait <= 250 ? [["", "paused", []]] : [])]).toContainEqual(found);
  },
);

test.each([0, 700, 1350, 2250])(
  "a list that takes the focus %i ms into the first Play leaves the game paused, and in front",
  async (wait) => {
    const player = await openArcade(excel, CODE, SLOW);
    const { arcade } = player;
    void arcade.toggle();
    await player.time.pass(wait);
    arcade.attention.typing(true);
    void arcade.work(() => arcade.workbook.sheets.look(), { background: true });
    await player.time.pass(20_000);
    expect([arcade.phase, player.status.moves, excel.activeSheet(), player.mismatches()]).toEqual([
      "paused",
      0,
      "Snake",
      [],
    ]);
  },
);

describe("Step", () => {
  test("meets a wall that was just painted", async () => {
    const player = await startGame(excel, CODE);
    await player.toggle();
    excel.user.fill("Snake", "W26", BLACK);
    await player.step();
    expect([player.arcade.phase, player.status.outcome?.ending]).toEqual(["over", "lost"]);
    expect(excel.sheet("Scores").value("G2")).toBe("lost");
  });

  test("follows a key that was pressed since the last one", async () => {
    const player = await startGame(excel, CODE);
    await player.step();
    player.tap("up");
    await player.step();
    expect([player.arcade.phase, buffered(excel).slice(-2)]).toEqual(["paused", ["W26", "W25"]]);
  });
});

describe("Puzzle's clock counts every part of a second", () => {
  const playFor = async (player, milliseconds) => {
    await player.time.pass(milliseconds);
    await player.toggle();
  };

  test("across pauses", async () => {
    const player = await startGame(excel, "puzzle#1");
    for (let round = 0; round < 10; round++) {
      await playFor(player, 900);
      await player.toggle();
    }
    await player.end();
    expect(excel.sheet("Scores").value("F2")).toBe(9);
  });

  test("and rounds up across a closed pane", async () => {
    const player = await startGame(excel, "puzzle#1");
    for (let round = 0; round < 3; round++) {
      await playFor(player, 900);
      await player.reopen();
      await player.toggle();
    }
    expect(player.status.seconds).toBe(3);
  });
});

describe("an alert goes with its cause", () => {
  test("a refused score, once the sheets are removed", async () => {
    const player = await startGame(excel, CODE);
    await player.end();
    excel.user.protectSheet("Scores");
    await player.toggle();
    await player.end();
    expect(player.alert).toContain("protected");
    await player.removeSheets(true);
    await player.time.pass(60_000);
    expect([player.alert, excel.sheetNames()]).toEqual(["", ["Sheet1"]]);
  });

  test("a deleted sheet, once the rest are removed too", async () => {
    const player = await startGame(excel, CODE, SLOW);
    excel.user.deleteSheet("Snake ring");
    await player.time.pass(2000);
    expect(player.alert).toContain("deleted");
    await player.removeSheets(true);
    await player.time.pass(5000);
    expect([player.alert, player.arcade.phase]).toEqual(["", "ready"]);
  });
});

test.each([0, 100, 300, 600])("Play after two codes %i ms apart plays the second", async (wait) => {
  const player = await openArcade(excel, CODE, SLOW);
  void player.arcade.useCode("dodge#1");
  await player.time.pass(wait);
  void player.arcade.useCode("blocks#2");
  await player.time.pass(wait);
  await player.toggle();
  expect([player.arcade.phase, excel.activeSheet(), player.round.play.setup.seed]).toEqual([
    "running",
    "Blocks",
    2,
  ]);
});

describe("an operation", () => {
  test("outlives a change of tab, holds Play back, and can be cancelled", async () => {
    const player = await openArcade(excel, CODE);
    const { arcade, time } = player;
    const story = [];
    const task = async ({ signal }) => {
      try {
        for (;;) {
          await new Promise((resolve) => time.after(100, resolve));
          signal.throwIfAborted();
          story.push("worked");
        }
      } finally {
        story.push("cleaned up");
      }
    };
    for (const click of [1, 2]) void arcade.work(task, { name: "long", title: say(`Click ${click}`) });
    await time.pass(150);
    arcade.showTab("scores");
    arcade.showTab("game");
    await arcade.toggle();
    await time.pass(100);
    arcade.operations.pending.value[0].cancel();
    await time.pass(1000);
    expect(story).toEqual(["worked", "worked", "cleaned up"]);
    expect([arcade.phase, player.alert, excel.sheetNames()]).toEqual(["ready", "", ["Sheet1"]]);
  });
});

describe.each(["step", "draw", "status", "tickLength", "save"])("an exception in a game's %s", (part) => {
  test("pauses it with a message, and it can continue", async () => {
    let broken = false;
    const snake = await games[0].load();
    const fragile = {
      ...snake,
      [part]: (...given) => {
        if (broken) throw new Error("Oops");
        return snake[part](...given);
      },
    };
    const player = await startGame(excel, CODE, { games: [{ ...games[0], load: async () => fragile }] });
    await player.ticks(2);
    broken = true;
    await player.time.pass(1000);
    expect([player.arcade.phase, player.alert]).toEqual(["paused", expect.stringContaining("Oops")]);
    broken = false;
    await player.toggle();
    await player.ticks(1);
    expect([player.arcade.phase, player.alert, player.mismatches()]).toEqual(["running", "", []]);
  });
});
