import fc from "fast-check";
import { acrossTheWrap, afterAnyInputs } from "./agreement";

describe("the fills, the buffer, the state and the restored state agree", () => {
  test("after any inputs", () => fc.assert(afterAnyInputs, { seed: 2, numRuns: 60 }));

  test("after any inputs across the buffer's wrap", () => fc.assert(acrossTheWrap, { seed: 3, numRuns: 15 }));
});
