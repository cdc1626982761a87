import { sharedStandIn } from "../support/stand-in";
import { playWithFaults } from "./random-faults";

const excel = sharedStandIn();

test.each([0, 50, 100, 150, 200, 250])(
  "after random faults the sheets equal the scene, and the user's are unchanged (50 seeds from %i)",
  async (first) => {
    const failures = {};
    for (let seed = first; seed < first + 50; seed++) {
      const wrong = await playWithFaults(excel, seed);
      if (wrong.length > 0) failures[seed] = wrong;
    }
    expect(failures).toEqual({});
  },
  300_000,
);
