import * as v from "valibot";

export interface DeviceStorage {
  read(key: string): string | undefined;
  write(key: string, text: string): void;
}

const KEY = "lessons";

/** Lessons are named by their ids. Unknown ids and members are kept: a newer add-in may have written them. */
const STORED = v.looseObject({
  version: v.literal(1),
  current: v.optional(v.string()),
  passed: v.array(v.string()),
  drafts: v.record(v.string(), v.string()),
});

export type CourseRecord = v.InferOutput<typeof STORED>;

/** What cannot be read is first copied aside, since the next change will write over it. */
export function readProgress(storage: DeviceStorage): CourseRecord {
  const text = storage.read(KEY);
  if (text) {
    try {
      return v.parse(STORED, JSON.parse(text));
    } catch {
      storage.write(`${KEY}.unreadable`, text);
    }
  }
  return { version: 1, passed: [], drafts: {} };
}

/** Reads afresh, because the pane of another workbook shares the storage. */
export function changeProgress(
  storage: DeviceStorage,
  change: (progress: CourseRecord) => void,
): CourseRecord {
  const progress = readProgress(storage);
  change(progress);
  storage.write(KEY, JSON.stringify(progress));
  return progress;
}
