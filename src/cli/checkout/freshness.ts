import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";

/** Kept in a build's own folder, so that whatever clears the build clears this too. */
const RECORD = ".inputs.json";

/** Notes the files and folders that a build read, each with a hash of what it holds. */
export function recordInputs(output: string, inputs: string[], startedAt: number): void {
  const hashes = inputs.map((input) => {
    const savedAt = statSync(input, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    // A file saved during the build may have been read before or after. No hash ever matches null.
    const unsure = startedAt <= savedAt && savedAt <= Date.now();
    return [path.relative(output, input), unsure ? null : hashOf(input)];
  });
  writeFileSync(path.join(output, RECORD), JSON.stringify(Object.fromEntries(hashes)));
}

/** Whether `output` holds a finished build, none of whose inputs has changed since. */
export function isFresh(output: string): boolean {
  try {
    const hashes = JSON.parse(readFileSync(path.join(output, RECORD), "utf8")) as Record<string, unknown>;
    return Object.entries(hashes).every(([input, hash]) => hashOf(path.join(output, input)) === hash);
  } catch {
    return false;
  }
}

/** A folder counts by the names in it. The files that were read from it are inputs of their own. */
function hashOf(input: string): string {
  const found = statSync(input, { throwIfNoEntry: false });
  if (!found) return "";
  const contents = found.isFile()
    ? readFileSync(input)
    : readdirSync(input, { recursive: true }).sort().join();
  return createHash("sha256").update(contents).digest("base64");
}
