import { isDeepStrictEqual } from "node:util";
import fc from "fast-check";
import { games } from "../../src/games";
import { openArcade } from "../support/arcade";
import { TOY } from "./toy-game";

/** Games that end within a few seconds when they are left alone, so that many runs reach a score. */
export const REAL_GAMES = [
  "snake:level=open,food=book,speed=20",
  "snake:level=open,speed=60",
  "dodge:balls=12,speed=fast",
  "puzzle:size=3",
];
const CONDITIONS = ["editing", "modalDialog", "rateLimited", "disconnected", "silent"];

const ours = (excel) => excel.sheetNames().filter((name) => name !== "Sheet1");
const board = (excel) => ours(excel).find((name) => ["Toy", "Snake", "Dodge", "Puzzle"].includes(name));

/**
 * All that a person or Excel can do. Nothing here waits for the add-in, so each lands wherever the add-in
 * happens to be. `model` is what the person knows: where they look, and what they have agreed to lose.
 */
const EVENTS = {
  "main button": ({ player, model }) =>
    model.tab === "game" && back(player, model) && void player.arcade.toggle(),
  "End game": ({ player, model }) =>
    model.tab === "game" && back(player, model) && void player.arcade.request("quit"),
  Step: ({ player, model }) =>
    model.tab === "game" && back(player, model) && void player.arcade.request("step"),
  Abandon: ({ player, model }) => {
    if (model.tab !== "game" || player.arcade.phase !== "paused") return;
    model.abandoned.add(player.round.play.setup.seed);
    void player.arcade.abandon();
  },
  key: ({ player, model }, number) => model.keys && player.tap(["up", "left", "down", "right"][number % 4]),
  "other tab": ({ player, model }) => player.arcade.showTab((model.tab = "learn")),
  "Game tab": ({ player, model }) => player.arcade.showTab((model.tab = "game")),
  "focus lost": ({ player, model }) => player.arcade.attention.focus((model.keys = false)),
  "field focused": ({ player, model }) => player.arcade.attention.typing(!(model.keys = false)),
  "other sheet": ({ excel }) => excel.user.activate("Sheet1"),
  "rows inserted": ({ excel }) => board(excel) && excel.user.insertRows(board(excel), "2:3"),
  "user types": ({ excel, model }, number) => {
    excel.user.type("Sheet1", "A1", number);
    model.sheet = excel.sheet("Sheet1").snapshot();
  },
  "batch fails": ({ excel }, number) => excel.inject({ after: number % 4, atAction: 0 }),
  "answer lost": ({ excel }, number) => excel.inject({ after: number % 4, lose: "answer" }),
  "Excel refuses": ({ excel }, number) =>
    excel.setConditions({ [CONDITIONS[number % CONDITIONS.length]]: true }),
  "Excel recovers": ({ excel }) => cure(excel),
  "pane closed": ({ player, model }) => {
    Object.assign(model, { tab: "game", keys: true });
    return player.reopen();
  },
};

/** Chance alone would seldom hit the short moments that matter, so a wait can aim at one. */
const MOMENTS = {
  "a while": () => true,
  "set-up": ({ session }) => session.state.phase === "preparing",
  play: ({ session }) => session.state.phase === "running",
  "the end": ({ session }) => ["finishing", "over"].includes(session.state.phase),
};

const anyEvent = fc.oneof(
  fc.constantFrom("main button", "main button", "other tab", "Game tab", "pane closed", "Excel recovers"),
  fc.constantFrom(...Object.keys(EVENTS)),
);

/** Each line is an event, the moment that it waits for, how much longer it waits, and a number for it to use. */
export const anyStory = (codes) =>
  fc.noBias(
    fc.record({
      code: fc.constantFrom(...codes),
      latency: fc.constantFrom(250, 250, 20),
      events: fc.array(
        fc.tuple(
          anyEvent,
          fc.constantFrom(...Object.keys(MOMENTS)),
          fc.constantFrom(0, 100, 400, 1200),
          fc.nat(99),
        ),
        { minLength: 1, maxLength: 12, size: "max" },
      ),
    }),
  );

/** Clicking in the pane gives it the keys. */
function back({ arcade: { attention } }, model) {
  attention.focus(true);
  attention.typing(false);
  return (model.keys = true);
}

function cure(excel) {
  excel.host.clearFaults();
  excel.setConditions(Object.fromEntries(CONDITIONS.map((name) => [name, false])));
}

/** Plays a story, and throws as soon as one of the promises is broken. */
export async function liveThrough(excel, { code, latency, events }) {
  const player = await openArcade(excel, code, {
    games: [...games, TOY],
    log: false,
    conditions: { latency },
  });
  const model = { tab: "game", keys: true, begun: new Set(), abandoned: new Set(), sheet: undefined };
  model.sheet = excel.sheet("Sheet1").snapshot();
  let unseenSince;

  const watch = () => {
    const { phase } = player.arcade;
    const play = player.round?.play;
    // Each game has a seed of its own. It counts from the moment that the player could have played it.
    if (phase === "running") model.begun.add(play.setup.seed);
    const unseen = phase === "running" && excel.activeSheet() !== board(excel);
    unseenSince = unseen ? (unseenSince ?? player.time.now()) : undefined;
    if (phase !== "running") return;
    if (model.tab !== "game") throw new Error("A game runs behind another tab of the pane");
    if (!model.keys && play.traits.steering === "keys") throw new Error("A steered game runs without keys");
    // Excel takes a moment to say that another sheet is in front.
    if (player.time.now() - unseenSince > 2 * latency + 100)
      throw new Error("A game runs behind another sheet");
  };

  void player.arcade.toggle();
  for (const [name, moment, wait, number] of events) {
    await player.time.pass(8000, () => watch() || MOMENTS[moment](player));
    await player.time.pass(wait, watch);
    await EVENTS[name]({ excel, player, model }, number);
  }
  await player.time.pass(events.length % 3 ? 6000 : 400, watch);

  // The pane is closed once more, so only what is in the workbook counts.
  await player.reopen();
  cure(excel);
  await player.time.pass(1000);
  await player.reopen();
  await player.settle();
  if (player.alert) throw new Error(`The workbook opens with an alert: ${player.alert}`);

  const codes = ours(excel).includes("Scores") ? excel.sheet("Scores").values("C2:C30").flat() : [];
  for (const seed of model.begun) {
    const rows = codes.filter((each) => each.endsWith(`#${seed}`)).length;
    const saved = Number(player.round?.play.setup.seed === seed);
    if (rows + saved > 1) throw new Error(`Game ${seed} has ${rows} rows and ${saved} saves`);
    if (rows + saved === 0 && !model.abandoned.has(seed)) throw new Error(`Game ${seed} is lost`);
  }
  if (!isDeepStrictEqual(excel.sheet("Sheet1").snapshot(), model.sheet))
    throw new Error("The user's sheet changed");
}
