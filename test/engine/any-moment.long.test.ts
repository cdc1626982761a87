import fc from "fast-check";
import { sharedStandIn } from "../support/stand-in";
import { anyStory, liveThrough } from "./any-moment";

const excel = sharedStandIn();

test.each([1, 2, 3, 4])(
  "whatever happens at whatever moment, no game runs unattended and none is lost (%i)",
  (seed) =>
    fc.assert(
      fc.asyncProperty(anyStory, (story) => liveThrough(excel, story)),
      { seed, numRuns: 100 },
    ),
);
