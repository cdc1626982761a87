import { blocks } from "../../src/games/blocks";
import { stackOf } from "../../src/games/blocks/well";
import { begin } from "../games/blocks/playing";
import { startGame } from "../support/arcade";
import { openStandIn } from "../support/stand-in";
import { rounded } from "./parts/figures";

const ROWS = 10_000;
const ROWS_ON_SHEET = 500;

function alone(rules: string) {
  let state = begin({ rules, pilot: "auto" });
  let highestStack = 0;
  while (!state.ending && state.progress.rows < ROWS) {
    state = blocks.step(state, { kind: "tick" });
    highestStack = Math.max(highestStack, stackOf(state.progress.well).length);
  }
  return { state, highestStack };
}

async function onSheet(excel, rules: string) {
  const player = await startGame(excel, `blocks:rules=${rules},pilot=auto#1`, { log: false });
  let highestStack = 0;
  while (player.arcade.phase === "running" && player.state.progress.rows < ROWS_ON_SHEET) {
    await player.ticks(1);
    highestStack = Math.max(highestStack, stackOf(player.state.progress.well).length);
  }
  const { requests, bytes } = excel.totals;
  return {
    state: player.state,
    highestStack,
    requests,
    meanBytes: Math.round(bytes / requests),
    wrongCells: player.mismatches().length,
  };
}

/** The pilot's long game by the rules alone, and its beginning through Office.js on the sheet. */
export async function run(): Promise<object[]> {
  const excel = await openStandIn();
  const table = [];
  for (const rules of ["modern", "article"]) {
    for (const [where, fly] of Object.entries({
      alone: () => alone(rules),
      sheet: () => onSheet(excel, rules),
    })) {
      const before = process.cpuUsage();
      const { state, ...figures } = await fly();
      const { rows, pieces } = state.progress;
      const cpuSeconds = rounded(process.cpuUsage(before).user / 1e6, 1);
      table.push({ rules, where, rows, pieces, lost: state.ending !== null, cpuSeconds, ...figures });
    }
  }
  excel.close();
  return table;
}
