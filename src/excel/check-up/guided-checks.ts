import { area } from "../../engine/grid";
import { say } from "../../engine/message";
import { rangeOf } from "../batches";
import { applyStyle } from "../layout";
import { type Check, expectSame } from "./bench";
import { listening } from "./event-checks";

const [FLOOR, TILE] = ["#217346", "#FFC000"];
const [START, END] = ["F7", "I7"];

/** What the last check finds on a right-to-left sheet. */
export const MIRRORED = "it moved left, so this sheet runs from right to left";

/** What only a person can tell. Each builds on the board that the first one paints. */
export const GUIDED_CHECKS: readonly Check[] = [
  {
    title: "Selecting A1 brings a board into view",
    async run(bench) {
      await bench.send((sheet) => {
        applyStyle(sheet, { area: area("B3:J11"), columnWidth: 24, rowHeight: 24, fill: FLOOR });
        rangeOf(sheet, "CA300").select();
      });
      await bench.paint([
        { kind: "fill", address: START, colour: TILE },
        { kind: "select", address: "A1" },
      ]);
      const answer = await bench.ask({
        text: say("Can you see a whole green board with one yellow tile?"),
        answers: { yes: say("Yes"), no: say("No") },
      });
      return expectSame(answer, "yes");
    },
  },
  {
    title: "A click on a tile raises an event",
    run: (bench) =>
      listening(
        bench,
        (sheets, handler) => sheets.onSingleClicked.add(handler),
        async (clicked) => {
          const prompt = {
            text: say("Click the yellow tile."),
            answers: { nothing: say("I did, and nothing happened") },
          };
          return expectSame(await bench.ask(prompt, clicked), START);
        },
      ),
  },
  {
    title: "An arrow key reaches the pane after we select a cell",
    async run(bench) {
      await bench.ask({ text: say("Come back to this pane."), answers: { ready: say("Ready") } });
      await bench.paint([{ kind: "select", address: "A1" }]);
      const answer = await bench.ask({
        text: say("Without clicking anything, press the right arrow key."),
        answers: { nothing: say("I did, and nothing happened") },
        key: "ArrowRight",
      });
      return expectSame(answer, "ArrowRight");
    },
  },
  {
    title: "Right moves a tile to the right",
    async run(bench) {
      await bench.paint([
        { kind: "fill", address: START, colour: FLOOR },
        { kind: "fill", address: END, colour: TILE },
      ]);
      const answer = await bench.ask({
        text: say("The yellow tile has left the middle. Which way did it move?"),
        answers: { left: say("To the left"), right: say("To the right") },
      });
      return answer === "left" ? MIRRORED : "as assumed";
    },
  },
];
