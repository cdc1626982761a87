import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import os from "node:os";
import path from "node:path";

const made = [];

afterAll(() => made.forEach((folder) => rmSync(folder, { recursive: true, force: true })));

/** Writes the files, given by their relative paths, into a new temporary folder unless one is named. */
export function writeFiles(files, folder = temporaryFolder()) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), text);
  }
  return folder;
}

function temporaryFolder() {
  made.push(mkdtempSync(path.join(os.tmpdir(), "sheet-arcade-")));
  return made.at(-1);
}
