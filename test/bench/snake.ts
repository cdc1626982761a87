import { inEnglish } from "../../src/engine/message";
import { Play, plansOf } from "../../src/engine/game-sheets";
import { Shown } from "../../src/engine/shown";
import { cellStrokes } from "../../src/excel/painter/plan";
import { snake } from "../../src/games/snake";
import { lengthOf } from "../../src/games/snake/ring";
import { headOf, type State } from "../../src/games/snake/state";
import { LOOK, settingsWith, started, Table, tour } from "../games/snake/table";
import { openArcade } from "../support/arcade";
import { openStandIn } from "../support/stand-in";
import { rounded } from "./parts/figures";

const ROUNDS = 10_000;
const DEAL = { game: snake, settings: settingsWith({ level: "open" }), seed: 1 };

/** What a plain frame costs, which should not depend on the snake's length. */
export async function run(): Promise<object[]> {
  const excel = await openStandIn();
  const rows = [];
  for (const length of [9, 1500]) {
    const state = snakeOfLength(length);
    const player = await openArcade(excel);
    const paint = await player.time.finish(player.workbook.takeOver(plansOf(DEAL, LOOK)));
    const play = new Play(DEAL, state);
    await player.time.finish(paint(play.scene(LOOK, false)));
    const repaint = excel.requests.at(-1).bytes;
    play.tick(true);
    await player.time.finish(paint(play.scene(LOOK, false)));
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

/** From the tick to the strokes that Office.js is given: step, draw, save, difference and plan. */
function cpuOfFrame(state: State): number {
  const play = new Play(DEAL, state);
  const shown = new Shown(inEnglish);
  shown.confirm(shown.difference(play.scene(LOOK, false), true));
  const frame = () => {
    play.state = state;
    play.tick(true);
    return shown.difference(play.scene(LOOK, false), false).sheets.map(cellStrokes);
  };
  for (let round = 0; round < ROUNDS / 10; round++) frame();
  const before = process.cpuUsage();
  for (let round = 0; round < ROUNDS; round++) frame();
  const { user, system } = process.cpuUsage(before);
  return rounded((user + system) / 1000 / ROUNDS, 3);
}
