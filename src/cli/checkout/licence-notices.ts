import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import type { Compiler } from "webpack";

interface Library {
  name: string;
  version: string;
  license?: string;
}

/** Greedy, so that a package nested inside another is found, not its parent. */
const PACKAGE_FOLDER = /^.*[\\/]node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/;
const NOTICE_FILE = /^(licen[cs]e|notice|copying)/i;

/**
 * A webpack plugin that writes third-party-licences.txt. MIT, BSD and Apache all ask that their notices
 * travel with the code, and bundling leaves the files that hold them behind.
 */
export function licenceNotices(): (compiler: Compiler) => void {
  return ({ hooks, webpack }) => {
    hooks.thisCompilation.tap("licence-notices", (compilation) => {
      compilation.hooks.finishModules.tap("licence-notices", (modules) => {
        const folders = [...modules].flatMap(
          (module) => module.nameForCondition()?.match(PACKAGE_FOLDER) ?? [],
        );
        const notices = new Set([...new Set(folders)].map(notice).sort());
        const text = ["The scripts in this folder include these libraries.", ...notices];
        compilation.emitAsset(
          "third-party-licences.txt",
          new webpack.sources.RawSource(`${text.join(`\n\n${"=".repeat(80)}\n`)}\n`),
        );
      });
    });
  };
}

function notice(folder: string): string {
  const read = (name: string): string => readFileSync(path.join(folder, name), "utf8").trim();
  const { name, version, license } = JSON.parse(read("package.json")) as Library;
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && NOTICE_FILE.test(entry.name))
    .map((entry) => read(entry.name));
  return [`${name} ${version} (${license ?? "see below"})`, ...texts].join("\n\n");
}
