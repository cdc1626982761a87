import { formatCode, parseCode, settingsOf } from "../../src/engine/game-code";
import { games } from "../../src/games";
import RELEASED from "../fixtures/codes-1.json";
import { story } from "./story";

// The fixture is what `story` gave with the rules of the first release. A save may since have gained fields.
test.each(RELEASED)("$code is still the same game", async ({ code, full, ticks, moments, save }) => {
  const parsed = parseCode(code);
  const game = await games.find(({ id }) => id === parsed.id).load();
  const settings = settingsOf(parsed, game);
  expect(formatCode(game, settings, parsed.seed)).toBe(full);
  expect(JSON.parse(JSON.stringify(story(game, settings, parsed.seed, ticks)))).toMatchObject({
    moments,
    save,
  });
});
