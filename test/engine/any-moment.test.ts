import fc from "fast-check";
import { sharedStandIn } from "../support/stand-in";
import { anyStory, liveThrough } from "./any-moment";

const excel = sharedStandIn();

test("whatever happens at whatever moment, no game runs unattended and none is lost", () =>
  fc.assert(
    fc.asyncProperty(anyStory(["toy"]), (story) => liveThrough(excel, story)),
    { seed: 12, numRuns: 60 },
  ));
