import fc from "fast-check";
import { startGame } from "../../support/arcade";
import { sharedStandIn } from "../../support/stand-in";
import { anySettings, anyWords } from "./playing";

const excel = sharedStandIn();

test("the sheet equals the scene after any inputs, at any latency", async () => {
  await fc.assert(
    fc.asyncProperty(
      anySettings,
      fc.constantFrom(0, 40, 300),
      anyWords(60),
      async (settings, latency, script) => {
        const list = Object.entries(settings).map((pair) => pair.join("="));
        const player = await startGame(excel, `blocks:${list.join()}#1`, { conditions: { latency } });
        for (const word of script) {
          if (/^\d/.test(word)) await player.time.pass(Number(word));
          else if (word[0] === "+") player.press(word.slice(1));
          else if (word[0] === "-") player.release(word.slice(1));
          else player.tap(word);
        }
        await (player.arcade.phase === "running" ? player.toggle() : player.settle());
        expect([player.alert, player.mismatches()]).toEqual(["", []]);
      },
    ),
    { seed: 5, numRuns: 20 },
  );
});
