import { type Cell, parseArea } from "../engine/grid";
import type { ScreenEvent } from "../engine/screen";
import type { Timers } from "../engine/timers";
import type { Batches } from "./batches";
import type { Sheets } from "./sheets";

/** A selection event has been reported to come as much as 3 s late. */
const ECHO_WAIT = 4000;

/** Listens on the collection, so that one set of handlers serves sheets that are made or deleted later. */
export function watchWorkbook(
  batches: Batches,
  sheets: Sheets,
  timers: Timers,
  listener: (event: ScreenEvent) => void,
): Promise<void> {
  const isNewClick = clickFilter(timers);
  const tell = (kind: "activated" | "deleted" | "reshaped" | "co-author", id: string): void =>
    listener({ kind, sheet: sheets.roleOf(id) });
  const pointed = (
    source: Source,
    { worksheetId, address }: { worksheetId: string; address: string },
  ): void => {
    const area = parseArea(address);
    const sheet = sheets.roleOf(worksheetId);
    if (!sheet || area?.rows !== 1 || area.columns !== 1) return;
    const cell = { row: area.row, column: area.column };
    if (isNewClick(source, cell)) listener({ kind: "click", sheet, cell });
  };

  return batches.send(({ workbook: { worksheets } }) => {
    worksheets.onActivated.add(
      handler(({ worksheetId }) => {
        sheets.seen = { ...sheets.seen, activeId: worksheetId };
        tell("activated", worksheetId);
      }),
    );
    worksheets.onDeleted.add(handler(({ worksheetId }) => tell("deleted", worksheetId)));
    worksheets.onChanged.add(
      handler(({ worksheetId, source, changeType }) => {
        if (source === "Remote") tell("co-author", worksheetId);
        else if (/Inserted|Deleted/.test(changeType)) tell("reshaped", worksheetId);
      }),
    );
    worksheets.onFormatChanged.add(
      handler(({ worksheetId, source }) => source === "Remote" && tell("co-author", worksheetId)),
    );
    worksheets.onSingleClicked.add(handler((event) => pointed("click", event)));
    worksheets.onSelectionChanged.add(handler((event) => pointed("selection", event)));
  });
}

type Source = "click" | "selection";

/**
 * One click may raise a click event, a selection event or both, in either order. The first counts, and
 * waits a while to swallow one echo from the other source.
 */
function clickFilter(timers: Timers): (source: Source, cell: Cell) => boolean {
  let waiting: { source: Source; cell: Cell; at: number }[] = [];
  return (source, cell) => {
    const now = timers.now();
    waiting = waiting.filter(({ at }) => now - at < ECHO_WAIT);
    const echoed = waiting.findIndex(
      (first) => first.source !== source && first.cell.row === cell.row && first.cell.column === cell.column,
    );
    if (echoed >= 0) waiting.splice(echoed, 1);
    else waiting.push({ source, cell, at: now });
    return echoed < 0;
  };
}

/** Office.js wants a promise back from a handler. */
function handler<Event>(handle: (event: Event) => unknown): (event: Event) => Promise<void> {
  return (event) => {
    handle(event);
    return Promise.resolve();
  };
}
