import { say } from "./message";
import type { ScreenEvent } from "./screen";
import type { Session } from "./session";

/** What a game does about something that happened in the workbook. */
export function react(session: Session, event: ScreenEvent): void {
  if (event.kind === "landed") return landed(session, event.wiped);
  if (session.phase === "over") return;
  const { steering } = session.play.traits;
  const onBoard = event.sheet === session.plans[0]?.role;

  if (event.kind === "click") {
    // Parking the selection raises an event too, which must not count, or it would park again for ever.
    const parking = session.plans[0]?.parking;
    const parked = parking?.row === event.cell.row && parking.column === event.cell.column;
    if (onBoard && steering === "clicks" && !parked) session.send({ kind: "click", cell: event.cell });
  } else if (event.kind === "activated") {
    if (!onBoard && steering !== "pilot") session.pause("other-sheet");
  } else if (session.plans.some(({ role, oneOfMany }) => role === event.sheet && !oneOfMany)) {
    session.pause("problem", INTERRUPTIONS[event.kind]);
  }
}

/** Advances a paused game to its next visible change, which for most games is one tick. */
export async function stepOnce(session: Session): Promise<void> {
  const { play, shown } = session;
  if (!(await session.mend())) return;
  play.assisted = true;
  for (let time = 0; time < LONGEST_STEP && !play.status.outcome;) {
    time += play.deal.game.tickLength(play.state);
    play.tick(true);
    if (!shown.difference(session.scene(), false).quiet) break;
  }
  await session.show();
}

/** The game ends first, so that whatever problem it had no longer stands in the way. */
export async function quit(session: Session): Promise<void> {
  if (!session.play.status.outcome) session.play.apply({ kind: "quit" });
  if (session.phase === "running" || (await session.mend())) await session.show();
}

const LONGEST_STEP = 2000;

export const SHEET_DELETED = say("A game sheet was deleted. It will be made again when you go on.");

const INTERRUPTIONS = {
  deleted: SHEET_DELETED,
  reshaped: say(
    "Rows or columns of a game sheet were inserted or deleted. It will be put right when you go on.",
  ),
  "co-author": say(
    "Someone else is playing on this sheet, or changing it. Give each player their own copy of the workbook.",
  ),
};

/** An old frame has overwritten newer ones. A paused game waits, since Resume repaints in any case. */
function landed(session: Session, wiped: boolean): void {
  if (wiped) session.shown.forget();
  if (session.phase === "paused") session.frames.lost = true;
  else if (!session.frames.lost) session.frames.repaint();
}
