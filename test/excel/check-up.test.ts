import { checkExcel, reportOf } from "../../src/excel/check-up/check-excel";
import { CHECKS } from "../../src/excel/check-up/checks";
import { openArcade } from "../support/arcade";
import { sharedStandIn } from "../support/stand-in";

const excel = sharedStandIn();

async function check(meanwhile = () => {}) {
  const player = await openArcade(excel, undefined, {
    conditions: { latency: 40 },
    before() {
      excel.user.renameSheet("Sheet1", "Salaries");
      excel.user.type("Salaries", "A1:M9", "secret");
    },
  });
  const before = excel.sheet("Salaries").snapshot();
  const progress = [];
  const run = checkExcel(player.arcade.workbook, player.time, (results) => meanwhile(progress.push(results)));
  await player.time.finish(run);
  expect([excel.sheetNames(), excel.activeSheet(), excel.sheet("Salaries").snapshot()]).toEqual([
    ["Salaries"],
    "Salaries",
    before,
  ]);
  expect(progress.length).toBe(CHECKS.length);
  return reportOf(progress.at(-1));
}

test("every check passes on the stand-in, and the report holds nothing of the workbook", async () => {
  const report = await check();
  expect(report.split("\n").filter((line) => line.startsWith("ok - ")).length).toBe(CHECKS.length);
  expect(report).toMatch(/ExcelApi 1\.12.*Snake frame: .*40 ms/s);
  expect(report).not.toMatch(/Salaries|secret/);
});

test("a check that Excel fails is reported, and the rest go on", async () => {
  const report = await check((done) => done === 1 && excel.inject({ atAction: 3 }));
  expect(report.match(/^FAILED.*/gm)).toEqual([expect.stringMatching(/Sparse.*GeneralException/)]);
});
