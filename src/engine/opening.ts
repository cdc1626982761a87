import type { Game } from "./game";
import type { GameSetup } from "./game-code";
import { type Message, Problem, say } from "./message";
import { Play, plansOf, readsOf } from "./play";
import { parseSave, saveRead, saveSheet } from "./saved-game";
import { Session, type Surroundings } from "./session";

/** A save that cannot be trusted. It stays in the workbook until the user starts a new game. */
export class DamagedSave extends Problem {
  constructor(cause: Message) {
    super(say("The saved game cannot be opened. {cause} A new game will replace it.", { cause }));
  }
}

/** Nothing of the last game is touched until the new one is known to be playable. Then call `begin`. */
export async function newSession(deal: GameSetup, world: Surroundings): Promise<Session> {
  const { readings, notice } = await world.screen.prepare(
    plansOf(deal, world.look()),
    readsOf(deal, "start"),
  );
  const session = new Session(
    new Play(deal, deal.game.start(deal.settings, deal.seed, readings)),
    world,
    true,
  );
  session.notice = notice;
  return session;
}

/** The game that is saved in the workbook, paused, if there is one. It only reads. */
export async function savedSession(game: Game, world: Surroundings): Promise<Session | undefined> {
  const found = await world.screen.peek([saveSheet(game)], { save: saveRead(game) });
  if (found.damaged.length > 0) throw new DamagedSave(say("It was edited or cut short."));
  const text = String(found.readings.save?.values[0] ?? "");
  if (text === "") return undefined;

  const { deal, assisted, state } = distrusting(() => parseSave(game, text));
  const reads = readsOf(deal, "restore");
  const { readings } = await world.screen.peek(plansOf(deal, world.look()), reads);
  const play = new Play(
    deal,
    distrusting(() => game.restore(deal.settings, deal.seed, state, readings)),
  );
  play.assisted = assisted;
  const session = new Session(play, world, false);
  // From here on, a cell that differs from what was just read is the user's doing.
  for (const [key, read] of Object.entries(reads)) session.shown.learn(read, readings[key]?.fills ?? []);
  return session;
}

function distrusting<Result>(read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw new DamagedSave(
      error instanceof Problem ? error.reason : say("What it holds is not a valid game."),
    );
  }
}
