import { addressOf } from "../../src/engine/grid";
import { openArcade } from "../support/arcade";

/** The ways in which a real Excel is reported to differ from a kind one. */
export const QUIRKS = {
  "the R1C1 style": { r1c1: true },
  German: { locale: "de-DE" },
  "a chart sheet in front": { chartSheetInFront: true },
  "a selected chart": { chartSelected: true },
  "false activations": { falseActivation: true },
  "a limit of 20 kB": { payloadLimit: 20_000 },
  "the web's limit of cells": { cellLimit: 33_554_000 },
  "no scrolling": { selectScrolls: false },
  "no AutoSave": { autoSave: false },
};

/** Plays, continues in a new pane, repairs a moved board, and ends twice. */
export async function playThrough(excel, code, conditions) {
  const player = await openArcade(excel, code, { conditions: { latency: 20, ...conditions } });
  const play = async () => {
    await player.toggle();
    player.tap("down");
    await player.ticks(2);
    expect([player.alert, player.arcade.phase, player.mismatches()]).toEqual(["", "running", []]);
    expect(excel.sheet(excel.activeSheet()).id).toBe(
      player.arcade.workbook.sheets.idOf(player.round.plans[0].role),
    );
    await player.toggle();
  };
  await play();
  const [sheets, { moves }] = [excel.sheetNames(), player.status];
  await player.reopen();
  expect([player.alert, player.arcade.phase]).toEqual(["", "paused"]);
  expect(player.status.moves).toBe(moves);
  excel.setConditions(conditions);
  await play();
  expect(excel.sheetNames()).toEqual(sheets);

  excel.user.insertRows(excel.activeSheet(), "2:2");
  await player.time.pass(100);
  await play();
  for (const game of [1, 2]) {
    if (game === 2) await play();
    await player.end();
  }
  const scores = excel.sheet("Scores");
  const [headings, ...rows] = scores.values(addressOf({ row: 1, column: 1, rows: 4, columns: 30 }));
  const used = headings.filter(Boolean);
  expect([player.alert, new Set(used).size]).toEqual(["", used.length]);
  expect(rows.map(([date]) => typeof date)).toEqual(["number", "number", "string"]);
}
