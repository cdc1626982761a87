import { isDeepStrictEqual } from "node:util";
import { Random } from "../../src/engine/random";
import { openArcade } from "../support/arcade";

const CODES = [
  "snake:wrap=on",
  "snake:level=open,pilot=auto",
  "puzzle:size=3",
  "blocks",
  "blocks:rules=article",
  "dodge",
  "duel",
];
const CONDITIONS = [
  "editing",
  "modalDialog",
  "otherWorkbookInFront",
  "rateLimited",
  "disconnected",
  "readOnly",
  "silent",
];
/** The user's own sheets have names that the games would like. */
const USERS = ["Sheet1", "SNAKE", "puzzle", "Scores"];

/**
 * Plays a game chosen by the seed, with random inputs and faults from the first press of Play on, then cures
 * every fault and resumes. Gives what is wrong afterwards, which should be nothing.
 */
async function playWithFaults(excel, seed) {
  const random = new Random(seed);
  const pick = (list) => list[random.below(list.length)];
  const player = await openArcade(excel, `${pick(CODES)}#${seed}`, {
    seed,
    log: false,
    conditions: { latency: pick([0, 5, 50, 250]), jitter: pick([0, 100]) },
    before() {
      for (const name of USERS.slice(1)) excel.user.addSheet(name);
      for (const name of USERS) excel.user.type(name, "A1:E8", name);
    },
  });
  const usersSheets = () => USERS.map((name) => excel.sheet(name).snapshot());
  const before = usersSheets();
  const { arcade, time } = player;
  const ours = () => excel.sheetNames().filter((name) => !USERS.includes(name));
  const onOurs = (act) => () => ours().length > 0 && act(pick(ours()));

  const cure = () => {
    excel.host.clearFaults();
    excel.setConditions(Object.fromEntries(CONDITIONS.map((name) => [name, false])));
    excel.user.protectStructure(false);
    for (const name of ours()) excel.user.protectSheet(name, false);
  };
  const faults = [
    () => excel.inject({ after: random.below(8), atAction: random.below(pick([5, 30, 200])) }),
    () => excel.inject({ after: random.below(8), atAction: random.below(pick([5, 30, 200])) }),
    () => excel.inject({ after: random.below(8), lose: pick(["request", "answer"]) }),
    () => excel.inject({ after: random.below(8), lateBy: 5000 + random.below(8000) }),
    () => excel.setConditions({ [pick(CONDITIONS)]: true }),
    () => excel.user.protectStructure(),
    onOurs((name) => excel.user.protectSheet(name)),
    onOurs((name) => excel.user.deleteSheet(name)),
    onOurs((name) => excel.user.insertRows(name, "2:3")),
    onOurs((name) => excel.user.insertColumns(name, "B:B")),
    onOurs((name) => excel.user.renameSheet(name, `Renamed ${random.below(1e9)}`)),
    () => excel.user.activate("Sheet1"),
    () => time.sleep(5000),
  ];

  for (let round = 0; round < 3; round++) {
    if (random.below(3) === 0) pick(faults)();
    if (arcade.phase !== "running") await player.toggle();
    pick(faults)();
    for (let input = 0; input < 4; input++) {
      const { game, settings } = arcade.slot.setup;
      const control = pick(game.controls(settings));
      if (control && player.session) player.tap(control.id);
      await time.pass(random.below(200));
    }
    await player.settle();
    if (random.below(4) > 0) cure();
  }

  cure();
  await time.pass(15_000, () => arcade.phase === "running" && arcade.pause("asked"));
  await time.finish(arcade.scores.write());
  if (arcade.phase !== "running") await player.toggle();
  if (arcade.phase === "running") await player.toggle();

  const wrong = player.alert ? [player.alert] : [...player.mismatches(), ...player.shapeMismatches()];
  if (!isDeepStrictEqual(usersSheets(), before)) wrong.push("A sheet of the user's changed.");
  wrong.push(
    ...ours()
      .filter((name) => name.startsWith("Sheet Arcade"))
      .map((name) => `${name} was left behind.`),
  );
  return wrong.slice(0, 5);
}

/** What is wrong after each of these games, by seed. */
export async function failuresOf(excel, firstSeed, games) {
  const failures = {};
  for (let seed = firstSeed; seed < firstSeed + games; seed++) {
    const wrong = await playWithFaults(excel, seed);
    if (wrong.length > 0) failures[seed] = wrong;
  }
  return failures;
}
