import { existsSync } from "node:fs";
import path from "node:path";
import { chromium } from "playwright-core";

const ON_PATH = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "microsoft-edge"];
const ON_MAC = ["Google Chrome", "Chromium", "Microsoft Edge"];
const ON_WINDOWS = [
  "Google/Chrome/Application/chrome.exe",
  "Chromium/Application/chrome.exe",
  "Microsoft/Edge/Application/msedge.exe",
];

/** The program of an installed Chromium, Chrome or Edge. SHEET_ARCADE_BROWSER names one, or says "none". */
export function findBrowser(env = process.env): string | undefined {
  const named = env.SHEET_ARCADE_BROWSER;
  if (named === "none") return undefined;
  if (named && !existsSync(named)) throw new Error(`SHEET_ARCADE_BROWSER is ${named}, which does not exist.`);
  const folders = (env.PATH ?? "").split(path.delimiter).filter(Boolean);
  const programFolders = [env.PROGRAMFILES, env["PROGRAMFILES(X86)"], env.LOCALAPPDATA].filter(Boolean);
  return [
    named,
    ...ON_PATH.flatMap((name) => folders.map((folder) => path.join(folder, name))),
    ...ON_MAC.map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`),
    ...ON_WINDOWS.flatMap((program) => programFolders.map((folder) => path.join(folder, program))),
    chromium.executablePath(),
  ].find((program) => program && existsSync(program));
}
