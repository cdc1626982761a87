import { Random } from "../../src/engine/random";
import { given, I } from "../games/blocks/playing";
import { startGame } from "../support/arcade";
import { openStandIn } from "../support/stand-in";
import { median } from "./parts/figures";

const PIECES = 14;
const SHAFT = 5;

/** The dearest stack to move: cells of any colour, and a shaft for the I. Only its lowest four rows can clear. */
function motleyStack(rows: number): string[] {
  const random = new Random(1);
  return Array.from({ length: rows }, (_, row) => {
    const gap = row < rows - 4 ? random.below(SHAFT) : SHAFT;
    return Array.from({ length: 10 }, (_, column) =>
      column === gap || column === SHAFT ? "." : random.below(7),
    ).join("");
  });
}

async function setUp(player, kind: number, rows: number) {
  player.round.play.state = given(player.state, kind, motleyStack(rows));
  await player.ticks(1);
}

/** Each action that changes the sheet is one frame. Requests are counted where they leave Office.js. */
async function measure(excel, player, action: () => unknown, frames) {
  excel.clearLog();
  await action();
  await player.settle();
  if (excel.totals.requests > 0) frames.push({ ...excel.totals });
}

async function falling(excel, player, rows: number) {
  const frames = [];
  for (let piece = 0; piece < PIECES; piece++) {
    await setUp(player, piece % 7, rows);
    for (const control of ["left", "down", "turn", "right", "right", "turn", "left"]) {
      await measure(excel, player, () => player.tap(control), frames);
      for (let tick = 0; tick < 20 && player.state.fall.rest === 0; tick++) {
        const { pieces } = player.state.progress;
        await measure(excel, player, () => player.ticks(1), frames);
        if (player.state.progress.pieces > pieces) {
          frames.pop();
          await setUp(player, piece % 7, rows);
        }
      }
    }
  }
  return frames;
}

async function fourRows(excel, player, rows: number) {
  const frames = [];
  await setUp(player, I, rows);
  // The modern I enters flat, and the article's upright.
  player.tap(player.state.table ? "right" : "turn");
  await player.settle();
  await measure(excel, player, () => player.tap("drop"), frames);
  // The rows flash in one frame, and go in the next.
  await measure(excel, player, () => player.time.pass(200), frames);
  if (player.state.progress.rows !== 4) throw new Error("The I did not clear four rows");
  return frames;
}

/** What a frame of Blocks costs, by the height of the stack. */
export async function run(): Promise<object[]> {
  const excel = await openStandIn();
  const table = [];
  const cases = [
    ...[0, 8, 14].map((stack) => ({ frame: "piece falling", play: falling, stack })),
    ...[4, 16].map((stack) => ({ frame: "four-row clear", play: fourRows, stack })),
  ];
  for (const rules of ["modern", "article"]) {
    for (const { frame, play, stack } of cases) {
      const frames = await play(excel, await startGame(excel, `blocks:rules=${rules}#1`), stack);
      const bytes = frames.map((each) => each.bytes);
      table.push({
        rules,
        frame,
        stack,
        frames: frames.length,
        mostRequests: Math.max(...frames.map(({ requests }) => requests)),
        medianBytes: median(bytes),
        mostBytes: Math.max(...bytes),
      });
    }
  }
  excel.close();
  return table;
}
