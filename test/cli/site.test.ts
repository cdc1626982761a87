import { copyFileSync, existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { DIST } from "../../src/cli/paths";
import { site } from "../../src/cli/site";
import { writeFiles } from "./files";
import { finish, launch } from "./launch";

const url = "https://school.example/a&b/";
const read = (...parts) => readFileSync(path.join(...parts), "utf8");
const names = (folder) => readdirSync(folder, { recursive: true, encoding: "utf8" }).sort();

beforeEach(() => jest.spyOn(console, "log").mockImplementation(() => {}));

test("the command writes a site whose every link is to a file of its own", async () => {
  const out = path.join(writeFiles({}), "new folder", "site");
  const result = await finish(launch("site", "--url", "https://school.example/a&b", "--out", out));
  expect(result).toMatchObject({ code: 0, errors: "", output: expect.stringContaining(url) });

  expect(read(out, "manifest.xml")).toContain('"https://school.example/a&amp;b/taskpane.html"');
  expect(read(out, "administrators.html")).toContain("https://school.example/a&amp;b/manifest.xml");
  expect(names(out).filter((name) => /preview|cli|office|inputs/.test(name))).toEqual([]);
  for (const page of ["index.html", "administrators.html", "taskpane.html", "manifest.xml"]) {
    expect(read(out, page)).not.toContain("localhost");
    for (const [, link] of read(out, page).matchAll(/(?:href|src)="?(?!"|https:|data:)([^"\s>]+)/g)) {
      expect([link, existsSync(path.join(out, link))]).toEqual([link, true]);
    }
  }
});

test("its own folder is brought up to date, and keeps what was added to it", () => {
  const out = writeFiles({ ".git/HEAD": "main" });
  site({ url, out });
  writeFiles({ CNAME: "other.example" }, out);
  site({ url: "https://other.example/", out });
  expect(read(out, "manifest.xml")).toContain("https://other.example/taskpane.html");
  expect([read(out, "CNAME"), read(out, ".git/HEAD")]).toEqual(["other.example", "main"]);
});

test("a site of the first format is still its own", () => {
  const out = writeFiles({ "index.html": "An earlier front page" });
  copyFileSync(path.join(__dirname, "../fixtures/site-1.json"), path.join(out, ".sheet-arcade-site.json"));
  site({ url, out });
  expect(read(out, "index.html")).toContain("Download the manifest");
});

test("a page that someone has edited is not replaced", () => {
  const out = writeFiles({});
  site({ url, out });
  writeFiles({ "index.html": "Welcome, year 9" }, out);
  expect(() => site({ url: "https://other.example/", out })).toThrow(/index.html has been edited/);
  expect(read(out, "index.html")).toBe("Welcome, year 9");
  expect(read(out, "manifest.xml")).not.toContain("other.example");
});

test("a folder that is not its own is left alone", () => {
  const out = writeFiles({ "marks.xlsx": "precious" });
  expect(() => site({ url, out })).toThrow(/holds other files/);
  expect(() => site({ url, out: path.join(out, "marks.xlsx") })).toThrow(/is a file/);
  expect(() => site({ url, out: path.join(DIST, "site") })).toThrow(/outside/);
  expect([names(out), read(out, "marks.xlsx")]).toEqual([["marks.xlsx"], "precious"]);
});
