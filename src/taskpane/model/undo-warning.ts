import { signal } from "@preact/signals";
import { isUntouchedWork } from "../../excel/untouched-work";
import type { Workbook } from "../../excel/workbook";

/** Playing clears Excel's undo history. In somebody's own workbook, the pane says so before the first game. */
export class UndoWarning {
  private readonly state = signal<"unneeded" | "due" | "heeded">("unneeded");

  get due(): boolean {
    return this.state.value === "due";
  }

  /** A workbook that was empty may have been typed in since. */
  get needsCheck(): boolean {
    return this.state.peek() === "unneeded";
  }

  /** It goes by the last survey. If Excel will not say, a needless warning is better than no game. */
  async check({ batches, sheets }: Workbook): Promise<void> {
    if (this.needsCheck && (await isUntouchedWork(batches, sheets).catch(() => true))) {
      this.state.value = "due";
    }
  }

  heed(): void {
    this.state.value = "heeded";
  }
}
