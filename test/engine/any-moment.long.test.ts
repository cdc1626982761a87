import fc from "fast-check";
import { sharedStandIn } from "../support/stand-in";
import { anyStory, liveThrough, REAL_GAMES } from "./any-moment";

const excel = sharedStandIn();

test.each([
  ["a toy game", 1, ["toy"], 600],
  ["the real games", 2, REAL_GAMES, 120],
])(
  "whatever happens at whatever moment, no game runs unattended and none is lost (%s)",
  (_, seed, codes, numRuns) =>
    fc.assert(
      fc.asyncProperty(anyStory(codes), (story) => liveThrough(excel, story)),
      { seed, numRuns },
    ),
);
