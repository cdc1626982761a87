import { sharedStandIn } from "../support/stand-in";
import { playThrough, QUIRKS } from "./hosts";

const excel = sharedStandIn();
const CODES = [
  "snake#1",
  "snake:pilot=formula#1",
  "puzzle#1",
  "puzzle:picture=balloon#1",
  "blocks#1",
  "blocks:rules=article#1",
  "dodge#1",
];

describe.each(Object.entries(QUIRKS))("with %s", (_, conditions) => {
  test.each(CODES)("%s is played, continued, repaired and scored", (code) =>
    playThrough(excel, code, conditions),
  );
});
