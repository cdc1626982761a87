import { readFileSync } from "node:fs";
import path from "node:path";
import { DIST } from "./paths";

/** The port of Microsoft's add-in template, and the one that manifest.xml names. */
export const DEFAULT_PORT = 3000;

export function localAddress(port: number): string {
  return `https://localhost:${port}/`;
}

/** The built files that name the add-in's address. */
export const ADDRESSED_FILES = ["manifest.xml", "administrators.html"];

export function manifestAt(address: string): string {
  return addressed("manifest.xml", address);
}

/** One of those files, for an add-in served from `address`, which ends in a slash. */
export function addressed(file: string, address: string): string {
  // A URL's own encoding has dealt with every other character that XML minds.
  const escaped = address.replaceAll("&", "&amp;");
  return readFileSync(path.join(DIST, file), "utf8").split(localAddress(DEFAULT_PORT)).join(escaped);
}
