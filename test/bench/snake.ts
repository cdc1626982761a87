import { inEnglish } from "../../src/engine/message";
import { Play } from "../../src/engine/session/play";
import { Round } from "../../src/engine/session/round";
import { cellStrokes } from "../../src/excel/painter/plan";
import { snake } from "../../src/games/snake";
import { lengthOf } from "../../src/games/snake/ring";
import { headOf, type State } from "../../src/games/snake/state";
import { LOOK, settingsWith, started, Table, tour } from "../games/snake/table";
import { openArcade } from "../support/arcade";
import { openStandIn } from "../support/stand-in";
import { rounded } from "./parts/figures";

const FRAMES = 10_000;
const SETUP = { game: snake, settings: settingsWith({ level: "open" }), seed: 1 };

/** What a plain frame costs, which should not depend on the snake's length. */
export async function run(): Promise<object[]> {
  const excel = await openStandIn();
  const rows = [];
  for (const length of [9, 1500]) {
    const state = snakeOfLength(length);
    const player = await openArcade(excel);
    const round = roundAt(state);
    const paint = await player.time.finish(player.workbook.takeOver(round.plans));
    await player.time.finish(paint(round.scene()));
    const repaint = excel.requests.at(-1).bytes;
    round.play.tick(true);
    await player.time.finish(paint(round.scene()));
    rows.push({
      length: lengthOf(state.ring),
      "frame bytes": excel.requests.at(-1).bytes,
      "our CPU ms a frame": cpuOfFrame(state),
      "repaint bytes": repaint,
    });
  }
  excel.close();
  return rows;
}

function snakeOfLength(length: number): State {
  if (length === 9) return started().state;
  const game = new Table({ level: "Feast" }).paintLevel("D7:AQ24", "#000080").start();
  game.tourWhile(({ ring }) => lengthOf(ring) < length);
  game.tourWhile((state) => tour(headOf(state)) !== state.heading);
  // With its food taken away, the next step is a plain one.
  return { ...game.state, food: [] };
}

/** A running round whose ticks and frames are made by hand. */
function roundAt(state: State): Round {
  const play = new Play({ ...SETUP, game: { ...snake, start: () => state } }, { readings: {} });
  const machine = { state: { phase: "running" } };
  return new Round(play, false, machine as never, { look: () => LOOK, translate: inEnglish } as never);
}

/** From the tick to the strokes that Office.js is given: step, draw, save, difference and plan. */
function cpuOfFrame(state: State): number {
  const round = roundAt(state);
  const { play, shown } = round;
  shown.confirm(shown.difference(round.scene(), true));
  const frame = () => {
    play.state = state;
    play.tick(true);
    return shown.difference(round.scene(), false).sheets.map(cellStrokes);
  };
  for (let count = 0; count < FRAMES / 10; count++) frame();
  const before = process.cpuUsage();
  for (let count = 0; count < FRAMES; count++) frame();
  const { user, system } = process.cpuUsage(before);
  return rounded((user + system) / 1000 / FRAMES, 3);
}
