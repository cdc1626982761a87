import { type Cell, parseArea } from "../engine/grid";
import type { ScreenEvent } from "../engine/screen";
import type { Timers } from "../engine/timers";
import type { Sheets } from "./sheets";

/** A selection event has been reported to come as much as 3 s late. */
const ECHO_WAIT = 4000;

/** What happens in the workbook without our asking. */
export class WorkbookEvents {
  private readonly isNewClick: ReturnType<typeof clickFilter>;
  private readonly watching = new Map<string, symbol>();

  constructor(
    private readonly sheets: Sheets,
    timers: Timers,
    private readonly listener: (event: ScreenEvent) => void,
  ) {
    this.isNewClick = clickFilter(timers);
  }

  /** Listens on the collection, so that one set of handlers serves sheets that are made or deleted later. */
  watch(): Promise<void> {
    return this.attach("all", (worksheets, handler) => {
      worksheets.onActivated.add(handler(({ worksheetId }) => this.activated(worksheetId)));
      worksheets.onDeleted.add(handler(({ worksheetId }) => this.tell("deleted", worksheetId)));
      worksheets.onChanged.add(
        handler(({ worksheetId, source, changeType }) => {
          if (source === "Remote") this.tell("co-author", worksheetId);
          else if (/Inserted|Deleted/.test(changeType)) this.tell("reshaped", worksheetId);
        }),
      );
      worksheets.onSingleClicked.add(handler((event) => this.pointed("click", event)));
      worksheets.onSelectionChanged.add(handler((event) => this.pointed("selection", event)));
    });
  }

  /** Every fill of ours echoes to this handler, and without AutoSave there can be no co-author to hear. */
  async watchFormats(): Promise<void> {
    if (!this.sheets.seen.autoSave) return;
    await this.attach("formats", (worksheets, handler) => {
      worksheets.onFormatChanged.add(
        handler(({ worksheetId, source }) => source === "Remote" && this.tell("co-author", worksheetId)),
      );
    });
  }

  /** We are about to select this cell, which must not count as a click on it. */
  ignoreSelection(cell: Cell): void {
    this.isNewClick("click", cell);
  }

  /** A failed try may have attached some handlers. Only those of the try that succeeded are heard. */
  private async attach(
    key: string,
    add: (worksheets: Excel.WorksheetCollection, handler: Handler) => void,
  ): Promise<void> {
    if (this.watching.has(key)) return;
    const attempt = Symbol();
    const handler: Handler = (handle) => async (event) => {
      if (this.watching.get(key) === attempt) await handle(event);
    };
    await this.sheets.batches.send(({ workbook }) => add(workbook.worksheets, handler));
    this.watching.set(key, attempt);
  }

  /** The event can be false, so it never tells us that a sheet is active, and for a new sheet it is checked. */
  private async activated(id: string): Promise<void> {
    const { sheets } = this;
    if (sheets.justMade.delete(id) && id !== sheets.seen.activeId) {
      const isFalse = await sheets.batches
        .send(({ workbook }) => {
          const active = workbook.worksheets.getActiveWorksheet().load("id");
          return () => active.id !== id;
        })
        .catch(() => false);
      if (isFalse) return;
    }
    if (id !== sheets.seen.activeId) sheets.seen = { ...sheets.seen, activeId: "" };
    this.tell("activated", id);
  }

  /** An event gives its place only as text. That is documented as A1 style, and Check this Excel tries it. */
  private pointed(source: Source, { worksheetId, address }: { worksheetId: string; address: string }): void {
    const area = parseArea(address);
    const sheet = this.sheets.roleOf(worksheetId);
    if (!sheet || area?.rows !== 1 || area.columns !== 1) return;
    const cell = { row: area.row, column: area.column };
    if (this.isNewClick(source, cell)) this.listener({ kind: "click", sheet, cell });
  }

  private tell(kind: "activated" | "deleted" | "reshaped" | "co-author", id: string): void {
    this.listener({ kind, sheet: this.sheets.roleOf(id) });
  }
}

/** Office.js wants a promise back from a handler. */
type Handler = <Event>(handle: (event: Event) => unknown) => (event: Event) => Promise<void>;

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
