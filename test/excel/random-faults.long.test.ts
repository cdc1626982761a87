import { sharedStandIn } from "../support/stand-in";
import { failuresOf } from "./random-faults";

const excel = sharedStandIn();

test.each([50, 100, 150, 200, 250])(
  "random faults leave nothing wrong in 50 games from seed %i",
  async (first) => {
    expect(await failuresOf(excel, first, 50)).toEqual({});
  },
);
