import { addressOf } from "../../src/engine/grid";
import { Random } from "../../src/engine/random";
import { MAROON } from "../games/snake/on-sheet";
import { startGame } from "../support/arcade";
import { openStandIn } from "../support/stand-in";
import { runBookLoop } from "./parts/book-loop";
import { median, rounded } from "./parts/figures";

const LATENCIES = [5, 50, 250, 1000];
/** Milliseconds on top of the latency, for each kilobyte of a request or an answer. It is a guess. */
const PER_KILOBYTE = 5;
const TURNS = 40;
const STRAIGHT_STEPS = 20;
/** Round and round, well clear of the first food. */
const CIRCUIT = ["up", "left", "down", "right"];

const WAYS = {
  "our frame": (player) => ({ press: (control) => player.tap(control) }),
  async "the book's loop"(player) {
    await player.toggle();
    return runBookLoop(player.time);
  },
  "full repaint"(player) {
    const { frames, play } = player.round;
    const tick = play.tick.bind(play);
    play.tick = (mayLose) => tick(mayLose) && (frames.want({ repaint: true }), true);
    return { press: (control) => player.tap(control) };
  },
};

/** Three ways to paint Snake, counted at the bridge and timed in virtual time by what shows on the sheet. */
export async function run(): Promise<object[]> {
  const excel = await openStandIn();
  const rows = [];
  for (const latency of LATENCIES) {
    for (const [way, begin] of Object.entries(WAYS)) {
      const fresh = async (autoSave = true) => {
        const conditions = { latency, perKilobyte: PER_KILOBYTE, autoSave };
        const player = await startGame(excel, "snake:level=open,food=book", { conditions });
        return { time: player.time, snake: watch(excel), ...(await begin(player)) };
      };
      rows.push({
        "latency ms": latency,
        way,
        ...(await straightOn(excel, await fresh())),
        "echoes without AutoSave": (await straightOn(excel, await fresh(false)))["echoes a step"],
        "key to cell ms": await keyToCell(await fresh()),
      });
    }
  }
  excel.close();
  return rows;
}

/** Gives the cells that the head has been seen on. */
function watch(excel) {
  const seen = [{ column: 22, row: 26 }];
  return () => {
    const [column, row] = excel.sheet("Snake ring").values(`A${9 + seen.length}:B${9 + seen.length}`)[0];
    if (row && excel.sheet("Snake").fill(addressOf({ row, column })) === MAROON) seen.push({ row, column });
    return seen;
  };
}

async function straightOn(excel, { time, snake, stop }) {
  await time.pass(600_000, () => snake().length > 1);
  excel.clearLog();
  const began = time.now();
  await time.pass(600_000, () => snake().length > STRAIGHT_STEPS);
  stop?.();
  const steps = snake().length - 2;
  return {
    "requests a step": rounded(excel.totals.requests / steps, 1),
    "bytes a step": rounded(excel.totals.bytes / steps),
    "echoes a step": rounded(excel.events.count / steps, 1),
    "echoed bytes a step": rounded(excel.events.bytes / steps),
    "steps a second": rounded((1000 * steps) / (time.now() - began), 2),
  };
}

/** The median time from a key, pressed at a random moment, to the first cell in its direction. */
async function keyToCell({ time, snake, press, stop }) {
  const random = new Random(1);
  const delays = [];
  const steps = async (count) => {
    const [began, goal] = [time.now(), snake().length + count];
    if (!(await time.pass(600_000, () => snake().length >= goal))) throw new Error("The snake stopped.");
    return time.now() - began;
  };
  for (let turn = 0; turn < TURNS; turn++) {
    await steps(2);
    await time.pass(random.fraction() * (await steps(1)), () => void snake());
    const [pressed, axis] = [time.now(), turn % 2 === 0 ? "row" : "column"];
    const before = snake().at(-1)[axis];
    press(CIRCUIT[turn % 4]);
    while (snake().at(-1)[axis] === before) await steps(1);
    delays.push(time.now() - pressed);
  }
  stop?.();
  return rounded(median(delays));
}
