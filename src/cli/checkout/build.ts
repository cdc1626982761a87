import { readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { promisify } from "node:util";
import webpack, { type Compilation, type Configuration, type Stats } from "webpack";
import { Failure } from "../failure";
import { ADDRESSED_FILES, addressed } from "../manifest";
import { DIST, ROOT } from "../paths";
import { isFresh, recordInputs } from "./freshness";

const PARTS = ["pane", "preview", "cli"] as const;
type Part = (typeof PARTS)[number];
type PartConfiguration = Configuration & { output: { path: string } };

const CONFIGURATION = path.join(ROOT, "webpack.config.js");

export async function build(parts: readonly Part[] = PARTS): Promise<void> {
  for (const part of parts) {
    const startedAt = Date.now();
    const { compilation } = await compile(part);
    recordInputs(configuration(part).output.path, inputsOf(compilation), startedAt);
  }
}

export function buildStale(parts: readonly Part[] = PARTS): Promise<void> {
  return build(parts.filter((part) => !isFresh(configuration(part).output.path)));
}

/** Leaves in dist/ only what is to be hosted. No inputs are recorded, so the next local run builds afresh. */
export async function buildForHosting(address: string): Promise<void> {
  rmSync(DIST, { recursive: true, force: true });
  await compile("pane");
  for (const file of ADDRESSED_FILES) writeFileSync(path.join(DIST, file), addressed(file, address));
  console.log(`Put the contents of dist/ at ${address} and send your class to that address.`);
}

/** Returns the function that ends the watch. */
export function watchPane(): () => void {
  const watching = webpack(configuration("pane")).watch({}, (error, stats) => {
    console.error(
      error ?? (stats?.hasErrors() ? problems(stats) : "The pane is built. Reload it to see changes."),
    );
  });
  return () => watching?.close(() => {});
}

async function compile(part: Part): Promise<Stats> {
  console.error(`Building the ${part}${part === "preview" ? ", which takes about a minute" : ""}.`);
  const stats = await promisify<Configuration, Stats>(webpack)(configuration(part));
  if (stats.hasErrors()) throw new Failure(`${problems(stats)}\nThe ${part} could not be built.`);
  if (stats.hasWarnings()) console.error(problems(stats));
  return stats;
}

function problems(stats: Stats): string {
  return stats.toString("errors-warnings");
}

function configuration(part: Part): PartConfiguration {
  const all = createRequire(__filename)(CONFIGURATION) as PartConfiguration[];
  const found = all.find(({ name }) => name === part);
  if (!found) throw new Error(`webpack.config.js has no build named ${part}.`);
  return found;
}

/** Our own files that a build read, and those that say how to build. The lock file stands for the libraries. */
function inputsOf({ fileDependencies, contextDependencies }: Compilation): string[] {
  const isOurs = (file: string): boolean => !/^\.\.|^node_modules/.test(path.relative(ROOT, file));
  // webpack lists each folder above a file too, and those change for reasons that are none of the build's.
  const isFile = (file: string): boolean => statSync(file, { throwIfNoEntry: false })?.isFile() ?? true;
  return [
    ...[...fileDependencies].filter(isOurs).filter(isFile),
    ...[...contextDependencies].filter(isOurs),
    ...readdirSync(__dirname).map((name) => path.join(__dirname, name)),
    ...["tsconfig.json", "package-lock.json"].map((name) => path.join(ROOT, name)),
    CONFIGURATION,
  ];
}
