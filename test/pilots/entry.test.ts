import fc from "fast-check";
import { readFileSync } from "node:fs";
import { inEnglish } from "../../src/engine/message";
import { checkEntry, refusalOf } from "../../src/pilots/check";
import { entryText, findEntries, parseEntry } from "../../src/pilots/entry";
import { entryOn } from "../../src/pilots/own-entry";
import { copyBlocks, seat } from "../../src/pilots/side-by-side";

const entry = (E5, formulas = {}, constants = {}) => ({
  name: "Ada",
  formulas: { E5, ...formulas },
  constants,
});
const refusal = (...parts) => {
  const reason = refusalOf(entry(...parts));
  return reason && inEnglish(reason);
};

describe("an entry as text", () => {
  const zoe = { ...entry('=IF(G5>1,"上","left")', {}, { G5: 2.5, H5: "=text" }), name: "Zoë" };

  test("of the first version still opens", () => {
    expect(parseEntry(readFileSync("test/fixtures/entry-1.txt", "utf8"))).toEqual(zoe);
  });

  test("is found in any longer text, however a mail wraps and quotes it", () => {
    const breaks = fc.constantFrom("\r\n", "\n> ", " ", "=\n", "\u200B");
    fc.assert(
      fc.property(
        fc.string({ unit: "grapheme", maxLength: 8 }),
        fc.string(),
        fc.integer({ min: 5, max: 80 }),
        breaks,
        (note, noise, width, gap) => {
          const sent = { ...zoe, constants: { G5: note } };
          const wrapped = entryText(sent)
            .match(new RegExp(`.{1,${width}}`, "g"))
            .join(gap);
          const text = `${noise}${wrapped}${noise}${JSON.stringify({ pilot: entryText(zoe) })}`;
          expect(findEntries(text)).toEqual([{ entry: sent }, { entry: zoe }]);
        },
      ),
      { seed: 1 },
    );
  });

  test.each([
    [entryText(zoe).slice(0, -20), /cut short/],
    [entryText(zoe).replace(".ey", ".ex"), /changed/],
    [entryText(zoe).replace("Entry1", "Entry2"), /newer/],
    ["Here is my SheetArcadeEntry, sir", /no entry/],
  ])("%s is refused with its cause", (text, cause) => expect(() => parseEntry(text)).toThrow(cause));

  test("is refused when it would not fit a cell", () => {
    expect(() => entryText(entry("=1", {}, { G5: "x".repeat(25_000) }))).toThrow(/32000/);
  });
});

test.each([
  ...["INDIRECT", "WEBSERVICE", "IMAGE", "HYPERLINK", "RAND", "RANDBETWEEN", "NOW", "OFFSET", "MY.OWN"].map(
    (name) => [`=IF(TRUE,"up",${name}("x"))`, name],
  ),
  ["=MAP(G5:G6,WEBSERVICE)", "WEBSERVICE"],
  ["=Marks!A1", "Marks!A1"],
  ["='[Book 2.xlsx]Sheet1'!A1", "Book 2"],
  ["=SUM(Sheet1:Sheet3!A1)", "Sheet1:Sheet3"],
  ["=Pupils[Mark]", "Pupils[Mark]"],
  ["=Salary", "Salary"],
  ["=LET(gap,1,gap)+gap", "gap"],
  ["=LET(Salary,Salary,1)", "Salary"],
  ["=cmd|' /C calc'!A0", "DDE"],
  ["=SUM(G:G)", "G:G"],
  ["=SUM(G5:G101)", "G5:G101"],
  ["=SUM(HeadRow:Around)", "colon"],
  ["=SUM(A1:F9)", "depends on itself"],
  ["=IF(1;2)", "not a formula"],
  [`=${"(".repeat(1900)}1`, "not a formula"],
  [`=1${"+1".repeat(2000)}`, "4000"],
])("%s is refused by name", (formula, name) => {
  expect(refusal(formula)).toContain(name);
  expect(refusal(formula)).toContain("E5");
});

test("a formula that the answer does not use is checked too, and so are the limits", () => {
  expect(refusal('="up"', { Z9: '=WEBSERVICE("x")' })).toMatch(/Z9.*WEBSERVICE/);
  expect(refusal('="up"', { B5: "=1" })).toMatch(/B5 is not free/);
  const many = Object.fromEntries(
    ["G", "H"].flatMap((c) => Array.from({ length: 100 }, (_, r) => [c + (r + 1), "=1"])),
  );
  expect(refusal('="up"', many)).toMatch(/200 formulas/);
});

test("each copy refers to its own cells and senses, and a called variable cannot be Excel's function", () => {
  const checked = checkEntry(
    entry('=LET(webservice,LAMBDA(Length,Length+$F$5),WEBSERVICE(length)&"B5"&INDEX(around,1,1))', {
      F5: "=Heading",
    }),
  );
  const [seating] = seat([{ entry: checked, seats: 2 }]);
  const second = copyBlocks(seating)
    .slice(1, 3)
    .map(({ cells }) => cells[2].formula);
  expect(second).toEqual([
    '=LET(webservice_,LAMBDA(Length,Length+AG3),WEBSERVICE_(C2)&"B5"&INDEX(X8:AD14,1,1))',
    "=B2",
  ]);
});

test("a Pilot sheet gives its owner's cells, with their names as addresses and without our labels", () => {
  const cell = (row, column, content) => ({ row, column, content, isFormula: /^=/.test(content) });
  const cells = [
    cell(1, 1, "Title"),
    cell(5, 2, 26),
    cell(5, 5, "=IF(Wish,'My pilot'!E7,HeadRow)"),
    cell(7, 5, "up"),
    cell(9, 7, true),
  ];
  const places = new Map([
    ["wish", { row: 9, column: 7, rows: 1, columns: 1 }],
    ["headrow", { row: 5, column: 2, rows: 1, columns: 1 }],
  ]);
  expect(entryOn({ name: "My pilot", cells, places }, " Ada\n")).toEqual(
    entry("=IF(G9,E7,HeadRow)", { G9: "=TRUE" }, { E7: "up" }),
  );
});
