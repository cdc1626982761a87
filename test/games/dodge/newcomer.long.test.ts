import { completeSettings } from "../../../src/engine/settings";
import { dodge } from "../../../src/games/dodge";
import { secondsSurvived } from "./newcomer";

const DEFAULTS = completeSettings(dodge.settings, {});

test("a simulated newcomer lasts some 20 seconds with the defaults", () => {
  const seconds = Array.from({ length: 61 }, (_, seed) => secondsSurvived(DEFAULTS, seed));
  const median = seconds.sort((a, b) => a - b)[30];
  expect(median).toBeGreaterThan(14);
  expect(median).toBeLessThan(28);
});
