import fc from "fast-check";
import { readAddress } from "../../src/preview/address";

const read = (address: string) => readAddress(new URL(address, "http://127.0.0.1/"));
const codeIn = (address: string) => new URL(read(address).pane, "http://127.0.0.1/").searchParams.get("play");

test("asks for nothing by default", () => {
  expect(read("/")).toEqual({ pane: "add-in/taskpane.html", conditions: {}, problems: [] });
});

test.each([
  ["?play=snake", "snake"],
  ["?play=puzzle.1:size=4#7", "puzzle.1:size=4#7"],
  ["?play=puzzle.1%3Asize%3D4%237", "puzzle.1:size=4#7"],
  ["?play=snake%237#8", "snake#7"],
  ["?play=snake#%", "snake#%"],
  ["#7", null],
])("passes %s on as %s", (address, code) => {
  expect(codeIn(address)).toBe(code);
});

test("reads the settings on both sides of an unencoded seed", () => {
  const address = "?api=1.9&play=snake:level=open#7&latency=250";
  expect(codeIn(address)).toBe("snake:level=open#7");
  expect(read(address).conditions).toEqual({ api: "1.9", latency: 250 });
});

test("passes any encoded code on unchanged", () => {
  const unchanged = fc.property(fc.string({ unit: "grapheme", minLength: 1 }), (code) => {
    expect(codeIn(`?play=${encodeURIComponent(code)}`)).toBe(code);
  });
  fc.assert(unchanged, { seed: 1 });
});

test("reads the stand-in's settings", () => {
  expect(read("?latency=250&api=1.9&locale=zh-CN&theme=dark").conditions).toEqual({
    latency: 250,
    api: "1.9",
    locale: "zh-CN",
    theme: "black",
  });
});

test.each(["latency=-1", "latency=60001", "latency=", "api=2", "locale=it$IT", "theme=constructor"])(
  "ignores %s and says so",
  (setting) => {
    expect(read(`?${setting}`)).toMatchObject({
      conditions: {},
      problems: [expect.stringContaining(setting)],
    });
    expect(read(`?${setting}`).conditions).toEqual({});
  },
);
