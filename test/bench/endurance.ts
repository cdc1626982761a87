import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { startGame } from "../support/arcade";
import { openStandIn } from "../support/stand-in";
import { rounded } from "./parts/figures";

const FRAMES = 100_000;
const SAMPLES = 5;

/** One long game of Snake through Office.js. The heap holds the stand-in and its workbook as well. */
export async function run(): Promise<object[]> {
  setFlagsFromString("--expose-gc");
  const collectGarbage = runInNewContext("gc");
  const excel = await openStandIn();
  const player = await startGame(excel, "snake:level=open,pilot=auto#1", { log: false });
  const rows = [];
  for (let sample = 0; sample < SAMPLES; sample++) {
    await player.ticks(FRAMES / SAMPLES);
    collectGarbage();
    rows.push({
      frames: player.status.moves,
      requests: excel.totals.requests,
      "heap MB": rounded(process.memoryUsage().heapUsed / 2 ** 20, 1),
      "ranges kept": excel.keptRanges,
      "wrong cells": player.mismatches().length,
    });
  }
  excel.close();
  return rows;
}
