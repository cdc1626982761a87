import { createHash } from "node:crypto";
import { readFileSync, rmSync, utimesSync } from "node:fs";
import path from "node:path";
import { promisify } from "node:util";
import webpack from "webpack";
import { firstLoadBudget } from "../../src/cli/checkout/first-load-budget";
import { isFresh, recordInputs } from "../../src/cli/checkout/freshness";
import { licenceNotices } from "../../src/cli/checkout/licence-notices";
import { writeFiles } from "./files";

async function bundle(files, plugin) {
  const context = writeFiles(files);
  const output = path.join(context, "out");
  const stats = await promisify(webpack)({
    context,
    mode: "none",
    entry: "./main.js",
    output: { path: output },
    plugins: [plugin],
    infrastructureLogging: { level: "none" },
  });
  return { output, errors: stats.compilation.errors.map(({ message }) => message) };
}

describe("the first-load budget", () => {
  /** A line of script that gzip cannot make smaller than this many kilobytes. */
  const weighing = (kilobytes) =>
    `console.log("${createHash("shake256", { outputLength: kilobytes * 1000 }).digest("base64")}");`;

  const errorsOf = async ({ entry, games, lessons }) => {
    const files = {
      "main.js": `import "./games.js"; import("./lessons.js"); ${weighing(entry)}`,
      "games.js": 'import("./first.js"); import("./second.js");',
      "first.js": weighing(games[0]),
      "second.js": weighing(games[1]),
      "lessons.js": weighing(lessons),
    };
    return (await bundle(files, firstLoadBudget({ bytes: 60_000, registry: "games.js" }))).errors;
  };

  test("counts one game only, and nothing else that loads on demand", async () => {
    expect(await errorsOf({ entry: 30, games: [20, 21], lessons: 100 })).toEqual([]);
  });

  test.each([
    { entry: 61, games: [0, 0], lessons: 0 },
    { entry: 30, games: [1, 31], lessons: 0 },
  ])("fails the build of %j", async (sizes) => {
    expect(await errorsOf(sizes)).toEqual([expect.stringMatching(/first load is 6\d{4} bytes/)]);
  });
});

test("the notices of bundled libraries, and of no others, go with the bundle", async () => {
  const library = (folder, name, code) => ({
    [`${folder}/package.json`]: JSON.stringify({ name, version: "1.0.0", license: "MIT" }),
    [`${folder}/LICENSE.md`]: `Copyright ${name}`,
    [`${folder}/index.js`]: code,
  });
  const files = {
    "main.js": 'import "@scope/outer";',
    ...library("node_modules/@scope/outer", "@scope/outer", 'import "inner";'),
    ...library("node_modules/@scope/outer/node_modules/inner", "inner", ""),
    ...library("node_modules/unused", "unused", ""),
  };
  const { output } = await bundle(files, licenceNotices());
  const notices = readFileSync(path.join(output, "third-party-licences.txt"), "utf8");
  expect(notices.match(/Copyright.*/g)).toEqual(["Copyright @scope/outer", "Copyright inner"]);
});

describe("a build is stale", () => {
  let root, output, source;

  beforeEach(() => {
    root = writeFiles({ "dist/main.js": "", "main.ts": "", "languages/it.json": "" });
    [output, source] = [path.join(root, "dist"), path.join(root, "main.ts")];
    const inputs = [source, path.join(root, "languages")];
    inputs.forEach((input) => utimesSync(input, 100, 100));
    recordInputs(output, inputs, Date.now());
    expect(isFresh(output)).toBe(true);
  });

  test.each([
    ["a source is saved", () => writeFiles({ "main.ts": "changed" }, root)],
    [
      "a source is replaced by an older one",
      () => (writeFiles({ "main.ts": "older" }, root), utimesSync(source, 100, 100)),
    ],
    ["a source is deleted", () => rmSync(source)],
    ["a folder that is read whole gains a file", () => writeFiles({ "languages/fr.json": "" }, root)],
    ["a source was saved while it ran", () => recordInputs(output, [source], 99_000)],
    ["its folder is gone", () => rmSync(output, { recursive: true })],
  ])("when %s", (_, change) => {
    change();
    expect(isFresh(output)).toBe(false);
  });

  test.each([50, 4e9])("but not when only the files' times have changed, to %d", (time) => {
    const inputs = [source, path.join(root, "languages")];
    inputs.forEach((input) => utimesSync(input, time, time));
    expect(isFresh(output)).toBe(true);
    recordInputs(output, inputs, Date.now());
    expect(isFresh(output)).toBe(true);
  });
});
