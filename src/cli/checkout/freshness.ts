import { readFileSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";

/** Kept in a build's own folder, so that whatever clears the build clears this too. */
const RECORD = ".inputs.json";

/** Notes the files and folders that a build read, and when each was last changed. */
export function recordInputs(output: string, inputs: string[], startedAt: number): void {
  const times = inputs.map((input) => {
    const time = changedAt(input);
    // A file saved during the build may have been read before or after. Nothing ever matches -1.
    return [path.relative(output, input), time < startedAt ? time : -1];
  });
  writeFileSync(path.join(output, RECORD), JSON.stringify(Object.fromEntries(times)));
}

/** Whether `output` holds a finished build, none of whose inputs has changed since. */
export function isFresh(output: string): boolean {
  try {
    const times = JSON.parse(readFileSync(path.join(output, RECORD), "utf8")) as Record<string, number>;
    return Object.entries(times).every(([input, time]) => changedAt(path.join(output, input)) === time);
  } catch {
    return false;
  }
}

function changedAt(file: string): number {
  return statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
}
