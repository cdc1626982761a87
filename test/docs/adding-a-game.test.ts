import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import ts from "typescript";
import { startGame } from "../support/arcade";
import { sharedStandIn } from "../support/stand-in";

const ROOT = path.resolve(__dirname, "../..");
const PAGE = readFileSync(path.join(ROOT, "docs/adding-a-game.md"), "utf8");
const FIRST = readFileSync(path.join(ROOT, "test/fixtures/apples-1.md"), "utf8");

test("every other path that the page names exists", () => {
  const paths = [...PAGE.matchAll(/`((?:src|test)\/[^`]+)`/g)].map(([, name]) => path.join(ROOT, name));
  expect(paths.filter((each) => !each.includes("apples") && !existsSync(each))).toEqual([]);
});

describe.each([
  ["as the page has it", PAGE],
  ["as the first release had it", FIRST],
])("Apples, %s", (_, page) => {
  const [GAME, LINE] = [...page.matchAll(/^```ts\r?\n(.*?)^```/gms)].map(([, code]) => code);

  /** The page's two pieces of code, where it says to put them. Neither is written to disk. */
  const LIST = path.join(ROOT, "src/games/index.ts");
  const FILES = new Map([
    [path.join(ROOT, "src/games/apples/index.ts"), GAME],
    [LIST, readFileSync(LIST, "utf8").replace(/(?<== \[).*(?=\];)/s, () => LINE)],
  ]);

  function load(file) {
    const compilerOptions = { module: ts.ModuleKind.CommonJS, target: ts.ScriptTarget.ES2022 };
    const { outputText } = ts.transpileModule(FILES.get(file), { compilerOptions });
    const find = (name) => {
      const target = name.startsWith(".") ? path.resolve(path.dirname(file), name) : name;
      const index = path.join(target, "index.ts");
      return FILES.has(index) ? load(index) : jest.requireActual(target);
    };
    const exports = {};
    new Function("exports", "require", outputText)(exports, find);
    return exports;
  }

  const { games } = load(LIST);

  test("the example has no type errors under the project's own settings", () => {
    const { config } = ts.readConfigFile(path.join(ROOT, "tsconfig.json"), ts.sys.readFile);
    // A game may use neither the DOM nor Office, and their types are most of the compiler's work.
    const own = { ...config.compilerOptions, lib: ["ES2022"], types: [] };
    const { options } = ts.convertCompilerOptionsFromJson(own, ROOT);
    const host = {
      ...ts.createCompilerHost(options),
      directoryExists: undefined,
      fileExists: (file) => FILES.has(path.resolve(file)) || ts.sys.fileExists(file),
      getSourceFile: (file, version) =>
        ts.createSourceFile(file, FILES.get(path.resolve(file)) ?? ts.sys.readFile(file), version),
    };
    const errors = ts.getPreEmitDiagnostics(ts.createProgram([...FILES.keys()], options, host));
    expect(ts.formatDiagnostics(errors, host)).toBe("");
  });

  describe("on the worksheet", () => {
    const excel = sharedStandIn();

    /** Where the sheet shows a colour, as [row, column]. */
    const find = (colour) =>
      excel
        .sheet("Apples")
        .fills("A1:G12")
        .flatMap((row, index) => (row.includes(colour) ? [index + 1, row.indexOf(colour) + 1] : []));
    const apple = () => find("#E03C31");
    const basket = () => find("#5C3A1E");

    async function moveTo(player, column) {
      const steps = column - basket()[1];
      for (let step = 0; step < Math.abs(steps); step++) player.tap(steps < 0 ? "left" : "right");
      await player.settle();
    }

    test("a player who watches the sheet catches three apples, misses one, and gets a score", async () => {
      const player = await startGame(excel, "apples:speed=6#7", { games });
      for (const score of [1, 2, 3]) {
        await moveTo(player, apple()[1]);
        await player.ticks(12 - apple()[0]);
        expect(excel.sheet("Apples").value("A1")).toBe(score);
      }
      await moveTo(player, apple()[1] === 1 ? 7 : 1);
      await player.ticks(10);
      expect([player.alert, player.arcade.phase, player.mismatches()]).toEqual(["", "over", []]);
      expect(player.status).toMatchObject({ score: 3, outcome: { ending: "lost" } });
      expect(excel.sheet("Scores").value("C2")).toBe("apples.1:speed=6#7");
    });

    test("a tick is one request, with two fills and the save", async () => {
      const player = await startGame(excel, "apples#7", { games });
      const [row, column] = apple();
      await player.ticks(1);
      expect(apple()).toEqual([row + 1, column]);
      expect(excel.requests).toHaveLength(1);
      const [{ json }] = excel.requests;
      expect(json.match(/#[0-9A-F]{6}/g).sort()).toEqual(["#DDEEFF", "#E03C31"]);
      expect(json.match(/"Name":"Values"/g)).toHaveLength(1);
    });
  });

  describe("the contract of every game", () => {
    jest.doMock("../../src/games", () => ({ games }));
    // Loading that file declares its tests here, over a list that holds only the example.
    jest.isolateModules(() => jest.requireActual("../games/contract.test"));
  });
});
