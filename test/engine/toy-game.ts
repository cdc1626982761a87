import { area } from "../../src/engine/grid";
import { say } from "../../src/engine/message";
import { label } from "../../src/engine/scene";

const TICKS = 12;

/** It counts, and is lost after a dozen ticks. One cell is all that it paints, so a story with it is quick. */
const toy = {
  id: "toy",
  rulesVersion: 1,
  aim: say("Count."),
  settings: [],
  traits: () => ({ steering: "keys", record: "score" }),
  controls: () => [],
  sheets: () => [{ role: "toy.board", name: "Toy", screen: area("A1:A3") }],
  start: () => ({ count: 0 }),
  step(state, { kind }) {
    if (state.ending || (kind !== "tick" && kind !== "quit")) return state;
    const count = state.count + 1;
    return { count, ending: kind === "quit" ? "quit" : count === TICKS ? "lost" : undefined };
  },
  tickLength: () => 100,
  draw: ({ count }) => ({ patches: [label("toy.board", area("A1"), count)] }),
  status: ({ count, ending }) => ({
    figures: [{ label: say("Count"), value: count }],
    score: count,
    moves: count,
    seconds: count / 10,
    marks: [],
    outcome: ending && { ending, cause: say("The end.") },
  }),
  save: ({ count }) => count,
  restore: (_settings, _seed, count) => ({ count }),
};

export const TOY = { id: "toy", title: say("Toy"), load: async () => toy };
