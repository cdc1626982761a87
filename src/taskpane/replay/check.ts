import type { Listing, Status } from "../../engine/game";
import { type GameSetup, parseCode, settingsOf } from "../../engine/game-code";
import { Problem, say } from "../../engine/message";
import { parseReplay } from "../../engine/replay/text";
import { Timeline } from "../../engine/replay/timeline";
import type { GameLog } from "../../engine/session/log";
import type { Timers } from "../../engine/timers";
import type { Running } from "../../excel/operations";

/** The pane gets a turn this often while a long game is played through. */
const SLICE = 40;

/** A game whose every step the rules have just worked out again. */
export interface Checked {
  readonly timeline: Timeline;
  readonly last: Status;
  /** The replay says that Step, slow motion or a slower speed was used. */
  readonly assisted?: boolean;
}

export async function checkText(
  text: string,
  games: readonly Listing[],
  timers: Timers,
  running: Running,
): Promise<Checked> {
  const { code: codeText, assisted, log } = parseReplay(text);
  const code = parseCode(codeText);
  const game = await games.find(({ id }) => id === code.id)?.load();
  if (!game)
    throw new Problem(say("This is a replay of “{id}”, which this Sheet Arcade lacks.", { id: code.id }));
  const setup = { game, settings: settingsOf(code, game), seed: code.seed ?? 0 };
  const checked = await checkLog(setup, log, timers, running);
  if (!checked.last.outcome) throw new Problem(say("The game in this replay never ends."));
  return { ...checked, assisted };
}

export async function checkLog(
  setup: GameSetup,
  log: GameLog,
  timers: Timers,
  { signal, progress }: Running,
): Promise<Checked> {
  try {
    const timeline = new Timeline(setup, log);
    let began = timers.now();
    for (const done of timeline.playThrough()) {
      if (timers.now() - began < SLICE) continue;
      progress(done);
      await new Promise<void>((resolve) => timers.after(0, resolve));
      signal.throwIfAborted();
      began = timers.now();
    }
    return { timeline, last: setup.game.status(timeline.stateAt(timeline.duration)) };
  } catch (error) {
    if (error instanceof Problem || signal.aborted) throw error;
    throw new Problem(say("This replay holds something that the rules of its game do not allow."));
  }
}
