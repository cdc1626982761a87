import { inEnglish } from "../../src/engine/message";
import { follow } from "../../src/excel/workings";
import { PILOT_SHEET } from "../../src/pilots/pilot-sheet";
import { openWorkbook } from "./open-workbook";
import { sharedStandIn } from "../support/stand-in";

const excel = sharedStandIn();
const NOTICE = expect.stringMatching(/moved on “Pilot”.*“Pilot \(old\)”/);

/** A Pilot sheet whose formula says "down" through two cells of workings, one of which reads a sense by address. */
async function pilot(conditions = {}) {
  const { workbook, finish } = await openWorkbook(excel, conditions);
  const notices = [];
  workbook.onNotice = (notice) => notices.push(inEnglish(notice));
  const provide = () => finish(workbook.show(PILOT_SHEET));
  await provide();
  excel.user.type("Pilot", "E11:E12", [["=$B$7-HeadRow"], ['=IF(E11>0,"down","up")']]);
  excel.user.type("Pilot", "E5", "=E12");
  const answer = (headRow) => {
    excel.user.type("Pilot", "B5:B7", [[headRow], [0], [20]]);
    return excel.sheet("Pilot").value("E5");
  };
  return { workbook, finish, notices, provide, answer };
}

test.each([
  ["insertRows", "1:1"],
  ["insertRows", "6:8"],
  ["insertRows", "12:12"],
  ["insertColumns", "B:B"],
  ["deleteRows", "1:3"],
  ["deleteColumns", "C:D"],
])("after %s %s the formula still works through its workings", async (action, address) => {
  const { notices, provide, answer } = await pilot({ r1c1: true });
  excel.user[action]("Pilot", address);
  await provide();
  expect([answer(10), answer(30), notices]).toEqual(["down", "up", [NOTICE]]);
  expect(excel.sheet("Pilot").values("A4:A6").flat()).toEqual(["Name", "HeadRow", "HeadColumn"]);
  await provide();
  expect(excel.sheetNames()).toEqual(["Sheet1", "Pilot (old)", "Pilot"]);
});

test("a working that a sense would land on moves out of its way", async () => {
  const { provide, answer } = await pilot();
  excel.user.insertColumns("Pilot", "B:B");
  excel.user.type("Pilot", "B9", "=F12");
  excel.user.type("Pilot", "F5", "=B9");
  await provide();
  excel.user.type("Pilot", "B9", "right");
  expect([answer(10), answer(30)]).toEqual(["down", "up"]);
});

test("a name of the workbook for a working means the new sheet's cell there", async () => {
  const { finish, provide, answer } = await pilot();
  await finish(Excel.run(async ({ workbook }) => void workbook.names.add("Wish", "=Pilot!$E$12")));
  excel.user.type("Pilot", "E5", "=Wish");
  excel.user.insertRows("Pilot", "2:2");
  await provide();
  expect([answer(10), answer(30)]).toEqual(["down", "up"]);
});

test.each(['="up"', "007", "TRUE", "-down"])("the text %s stays text", async (text) => {
  const { provide } = await pilot();
  excel.user.type("Pilot", "E5", `'${text}`);
  excel.user.insertRows("Pilot", "2:2");
  await provide();
  expect([excel.sheet("Pilot").value("E5"), excel.sheet("Pilot").formula("E5")]).toEqual([text, undefined]);
});

test("whichever batch of a remake fails, nothing is set aside unannounced, and the next try completes it", async () => {
  for (let after = 0, failed = true; failed; after++) {
    for (const fault of [{ atAction: 1e6 }, { lose: "answer" }]) {
      const { notices, provide, answer } = await pilot();
      excel.user.insertRows("Pilot", "2:2");
      excel.inject({ after, ...fault });
      failed = await provide().then(
        () => false,
        () => true,
      );
      if (excel.sheetNames().includes("Pilot (old)")) expect(notices).toContainEqual(NOTICE);
      excel.host.clearFaults();
      await provide();
      expect([excel.sheetNames(), answer(10), answer(30)]).toEqual([
        ["Sheet1", "Pilot (old)", "Pilot"],
        "down",
        "up",
      ]);
    }
  }
});

test("references follow moved cells, but not within text, longer words or other sheets", () => {
  const moves = new Map([["B6", { row: 5, column: 2 }]]);
  expect(follow(`=B6+$B$6+SUM(B6:C9)+'Ann''s'!B6+Other!B6&"B6"&Sub_B6+AB6+B66`, moves, "Ann's")).toBe(
    `=B5+$B$5+SUM(B5:C9)+B5+Other!B6&"B6"&Sub_B6+AB6+B66`,
  );
});
