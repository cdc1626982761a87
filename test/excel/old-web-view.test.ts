import { readFileSync } from "node:fs";
import { parse } from "acorn";
import { JSDOM } from "jsdom";

const PAGE = readFileSync("src/taskpane/taskpane.html", "utf8");

function shownAfter(age) {
  const { document } = new JSDOM(PAGE, { runScripts: "dangerously", beforeParse: age }).window;
  const shown = [...document.querySelectorAll("body > div")].filter(({ style }) => style.display !== "none");
  return shown.map(({ id, textContent }) => textContent.trim() || id);
}

test("a web view at the floor shows the pane alone", () => {
  expect(shownAfter(() => {})).toEqual(["pane"]);
});

test.each([
  "Array.prototype.at",
  "Object.hasOwn",
  "AbortSignal.prototype.throwIfAborted",
  "window.AbortSignal",
])("one without %s is told what to update", (feature) => {
  expect(shownAfter((window) => window.eval(`delete ${feature}`))).toEqual([
    expect.stringMatching(/too old.*Safari to 15\.4/s),
  ]);
});

test("the oldest web view can parse the check", () => {
  const [, script] = /<script>(.*?)<\/script>/s.exec(PAGE);
  expect(parse(script, { ecmaVersion: 5 }).body).toHaveLength(1);
});
