import fc from "fast-check";
import { area } from "../../src/engine/grid";
import { programFor } from "../../src/excel/painter/statements";
import { openArcade, startGame } from "../support/arcade";
import { sharedStandIn } from "../support/stand-in";

const excel = sharedStandIn();
const CANVAS = area("B2:M13");
const PLAN = { role: "test.canvas", name: "Canvas", screen: CANVAS };
const CELLS = CANVAS.rows * CANVAS.columns;

async function canvas() {
  const player = await openArcade(excel);
  const paint = await player.time.finish(player.workbook.takeOver([PLAN]));
  return (patch) => {
    excel.clearLog();
    return player.time.finish(paint({ patches: [{ sheet: PLAN.role, area: CANVAS, ...patch }] }));
  };
}

/** Runs of equal cells, so that there are rectangles to find as well as noise. */
const picture = (content) =>
  fc
    .array(fc.tuple(content, fc.constantFrom(1, 1, 2, 12, 40)), { minLength: 1, maxLength: 40 })
    .map((runs) => runs.flatMap(([one, count]) => Array(count).fill(one)))
    .map((cells) => Array.from({ length: CELLS }, (_, index) => cells[index % cells.length]));

test("any scene after any other takes one request, and reaches no cell outside it", async () => {
  const paint = await canvas();
  const scene = fc.record({
    fills: picture(fc.constantFrom(null, "#800000", "#000080", "#000000")),
    values: picture(
      fc.oneof(fc.constantFrom("", "=1+1", "007", "true", "'", "#N/A", "1 May"), fc.integer(), fc.string()),
    ),
  });
  await fc.assert(
    fc.asyncProperty(scene, async ({ fills, values }) => {
      await paint({ fills, values });
      const sheet = excel.sheet("Canvas");
      expect([sheet.fills("B2:M13").flat(), sheet.values("B2:M13").flat()]).toEqual([fills, values]);
      expect(
        Object.keys(sheet.snapshot().cells).filter((cell) => !/^[B-M]([2-9]|1[0-3])$/.test(cell)),
      ).toEqual([]);
      expect([excel.requests.length, excel.keptRanges]).toEqual([1, 0]);
    }),
    { seed: 1, numRuns: 60, endOnFailure: true },
  );
});

test("a block is one range fill, and a chequerboard one setCellProperties", async () => {
  const paint = await canvas();
  const count = (word) => excel.requests[0].json.split(word).length - 1;
  await paint({ fills: Array(CELLS).fill("#800000") });
  expect([count('"GetRange"'), count("SetCellProperties")]).toEqual([1, 0]);
  await paint({
    fills: Array.from({ length: CELLS }, (_, at) => ((at + Math.floor(at / 12)) % 2 ? "#000080" : "#800000")),
  });
  expect([count('"GetRange"'), count("SetCellProperties"), count("#800000")]).toEqual([1, 1, 0]);
});

test.each(["Vero", "FAUX", "ложь", "wahr "])(
  "%s is sent as text, since some Excel takes it for a boolean",
  async (word) => {
    const paint = await canvas();
    await paint({ values: Array(CELLS).fill(word) });
    expect(excel.requests[0].json).toContain(`"'${word}"`);
    expect(excel.sheet("Canvas").value("B2")).toBe(word);
  },
);

describe.each(["snake:pilot=formula#1", "puzzle#1", "blocks#1", "dodge#1"])(
  "the statements shown for %s",
  (code) => {
    /** The calls of a request, without the numbers that Office.js gives its objects. */
    const calls = ({ json }) => {
      const { Actions, ObjectPaths } = JSON.parse(json);
      return Actions.map(({ Name, ArgumentInfo, ObjectPathId }) => {
        const path = ObjectPaths[ObjectPathId];
        const isSheet = ObjectPaths[path.ParentObjectPathId]?.Name === "Worksheets";
        return [Name, ArgumentInfo?.Arguments, isSheet || [path.Name, path.ArgumentInfo?.Arguments]];
      });
    };

    test.each(["a frame", "a repaint"])("send what the painter sent for %s", async (kind) => {
      const player = await startGame(excel, code);
      player.tap("down");
      await player.ticks(1);
      if (kind === "a repaint") player.round.frames.repaint();
      await player.settle();

      const { painter, sheets } = player.arcade.workbook;
      const sent = calls(excel.requests.at(-1));
      const program = programFor(
        painter.lastPlan.map(({ sheet, strokes }) => ({ name: sheets.nameOf(sheet), strokes })),
      );
      excel.clearLog();
      const run = new Function("Excel", "console", `return (async () => { ${program} })()`);
      await player.time.finish(run(Excel, { log() {} }));
      expect(excel.requests.map(calls)).toEqual([sent]);
    });
  },
);
