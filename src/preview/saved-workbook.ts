import * as v from "valibot";
import { showsCreatedWorkbook } from "./created-workbook";

const KEY = "sheet-arcade.preview";
/** Where a workbook that cannot be opened is put, so that the next save does not destroy it. */
const UNREADABLE = `${KEY}.unreadable`;
/** Saving takes longer than a frame, so it waits for a lull, or for the page to go away. */
const LULL = 1500;

const Saved = v.object({
  version: v.literal(1),
  /** Univer's snapshot. */
  workbook: v.pipe(
    v.looseObject({
      sheetOrder: v.pipe(v.array(v.string()), v.nonEmpty()),
      sheets: v.record(v.string(), v.looseObject({ id: v.string(), name: v.string() })),
    }),
    v.check(({ sheetOrder, sheets }) => sheetOrder.every((key) => sheets[key]?.id === key)),
  ),
  /** The key of the active sheet, which that snapshot leaves out. */
  active: v.string(),
  /** The stand-in's own part, which it checks itself. */
  host: v.unknown(),
});

export type SavedWorkbook = v.InferOutput<typeof Saved>;

/** The workbook of the last visit, if there is one. Throws if it is damaged or of a later version. */
export function loadWorkbook(): SavedWorkbook | undefined {
  const text = withStorage((storage) => storage.getItem(KEY));
  return typeof text === "string" ? v.parse(Saved, JSON.parse(text)) : undefined;
}

/** Moves the stored workbook out of the way. False if there was none. */
export function setWorkbookAside(): boolean {
  const moved = withStorage((storage) => {
    const text = storage.getItem(KEY);
    if (text === null) return false;
    // There may be no room for two.
    storage.removeItem(KEY);
    storage.setItem(UNREADABLE, text);
    return true;
  });
  return moved ?? false;
}

export function hasWorkbookAside(): boolean {
  return withStorage((storage) => storage.getItem(UNREADABLE) !== null) ?? false;
}

export interface Autosave {
  changed: () => void;
  /** Forgets the workbook and stops saving it. */
  discard: () => void;
}

/** `failed` is called once when saving stops working, not at every try. */
export function autosave(snapshot: () => object, failed: () => void): Autosave {
  let timer: number | undefined;
  let discarded = false;
  let wasSaved = true;

  function save(): void {
    // An untouched workbook is never written, so a second tab does not undo the first's work.
    if (timer === undefined || discarded) return;
    clearTimeout(timer);
    timer = undefined;
    const text = JSON.stringify({ version: 1, ...snapshot() });
    const saved = withStorage((storage) => {
      storage.setItem(KEY, text);
      return true;
    });
    if (wasSaved && !saved) failed();
    wasSaved = saved ?? false;
  }

  addEventListener("pagehide", save);
  document.addEventListener("visibilitychange", save);
  return {
    changed() {
      clearTimeout(timer);
      timer = window.setTimeout(save, LULL);
    },
    discard() {
      discarded = true;
      withStorage((storage) => [KEY, UNREADABLE].forEach((key) => storage.removeItem(key)));
    },
  };
}

/** Storage may be blocked or full. Even naming it can throw. */
function withStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(showsCreatedWorkbook() ? sessionStorage : localStorage);
  } catch {
    return undefined;
  }
}
