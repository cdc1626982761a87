import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import * as v from "valibot";
import { Failure, messageOf } from "./failure";
import { ADDRESSED_FILES, addressed } from "./manifest";
import { DIST } from "./paths";

/** It tells a folder as ours, and lists the hashes of all that we have written there. */
const RECORD = ".sheet-arcade-site.json";
const Written = v.object({ format: v.literal(1), hashes: v.array(v.string()) });

/** The preview may not be hosted: Office.js is licensed only for use with Microsoft 365. */
const NOT_HOSTED = /^(preview|cli|\.)/;

/** Writes the hosted add-in. Nothing is deleted, since a pane that is open may still ask for older files. */
export function site({ url, out }: { url: string; out: string }): void {
  const folder = path.resolve(out);
  try {
    writeSite(siteFiles(url), folder);
  } catch (error) {
    throw new Failure(`The site could not be written. ${messageOf(error)}`);
  }
  console.log(`The site is in ${folder}\nPut its contents at ${url} and send your class to that address.`);
}

function siteFiles(address: string): Map<string, Buffer> {
  const names = readdirSync(DIST, { recursive: true, encoding: "utf8" }).filter(
    (name) => !NOT_HOSTED.test(name) && statSync(path.join(DIST, name)).isFile(),
  );
  const contents = (name: string): Buffer =>
    ADDRESSED_FILES.includes(name)
      ? Buffer.from(addressed(name, address))
      : readFileSync(path.join(DIST, name));
  return new Map(names.map((name) => [name, contents(name)]));
}

function writeSite(files: ReadonlyMap<string, Buffer>, folder: string): void {
  if ((folder + path.sep).startsWith(DIST + path.sep)) {
    throw new Error("Choose a folder outside Sheet Arcade's own dist.");
  }
  const hashes = new Set([...writtenIn(folder), ...[...files.values()].map(hash)]);
  for (const file of [...files.keys()].map((name) => path.join(folder, name))) {
    if (existsSync(file) && !hashes.has(hash(readFileSync(file)))) {
      throw new Error(
        `${file} has been edited, and would be replaced. Move it away, or choose another folder.`,
      );
    }
  }
  // The record goes first, so that a run that is cut short can be repeated.
  for (const [name, contents] of [[RECORD, JSON.stringify({ format: 1, hashes: [...hashes] })], ...files]) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), contents);
  }
}

function writtenIn(folder: string): string[] {
  if (!existsSync(folder)) return [];
  if (!statSync(folder).isDirectory()) throw new Error(`${folder} is a file. Name a folder.`);
  const record = path.join(folder, RECORD);
  if (existsSync(record)) return v.parse(Written, JSON.parse(readFileSync(record, "utf8"))).hashes;
  // Hidden entries do not count, so that the folder may be a new git repository.
  if (readdirSync(folder).every((name) => name.startsWith("."))) return [];
  throw new Error(`${folder} holds other files, so it was left alone. Choose a new or empty folder.`);
}

function hash(contents: Buffer): string {
  return createHash("sha256").update(contents).digest("base64");
}
