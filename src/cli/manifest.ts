import { readFileSync } from "node:fs";
import path from "node:path";
import { DIST } from "./paths";

/** The port of Microsoft's add-in template, and the one that manifest.xml names. */
export const DEFAULT_PORT = 3000;

export function localAddress(port: number): string {
  return `https://localhost:${port}/`;
}

/** The built manifest, for an add-in served from `address`, which ends in a slash. */
export function manifestAt(address: string): string {
  // A URL's own encoding has dealt with every other character that XML minds.
  const escaped = address.replaceAll("&", "&amp;");
  return readFileSync(path.join(DIST, "manifest.xml"), "utf8")
    .split(localAddress(DEFAULT_PORT))
    .join(escaped);
}
