import { say } from "../message";
import { type ScreenEvent, SHEET_DELETED } from "../screen";
import type { SheetPlan } from "../sheet-plan";
import type { SessionEvent } from "./state";

const INTERRUPTIONS = {
  deleted: SHEET_DELETED,
  reshaped: say(
    "Rows or columns of a game sheet were inserted or deleted. It will be put right when you continue.",
  ),
  "co-author": say(
    "Someone else is playing on this sheet, or changing it. Give each player their own copy of the workbook.",
  ),
};

/** What something that happened in the workbook means to a game on these sheets. */
export function meaningOf(
  event: Exclude<ScreenEvent, { kind: "landed" }>,
  plans: readonly SheetPlan[],
): SessionEvent | undefined {
  const [board] = plans;
  const onBoard = event.sheet === board?.role;
  if (event.kind === "click") {
    // Parking the selection raises an event too, which must not count, or it would park again for ever.
    const parked = board?.parking?.row === event.cell.row && board.parking.column === event.cell.column;
    return onBoard && !parked ? { kind: "input", input: { kind: "click", cell: event.cell } } : undefined;
  }
  if (event.kind === "activated") {
    return onBoard ? { kind: "board-in-front" } : { kind: "interrupt", reason: "other-sheet" };
  }
  const ours = plans.some(({ role, oneOfMany }) => role === event.sheet && !oneOfMany);
  return ours ? { kind: "interrupt", reason: "problem", problem: INTERRUPTIONS[event.kind] } : undefined;
}
