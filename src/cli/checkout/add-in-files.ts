import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import type { Compiler } from "webpack";

/** A webpack plugin that puts the manifest, its icons and our licence beside the pane. */
export function addInFiles(): (compiler: Compiler) => void {
  return ({ context, hooks, webpack }) => {
    hooks.thisCompilation.tap("add-in-files", (compilation) => {
      const assets = path.join(context, "assets");
      compilation.contextDependencies.add(assets);
      const icons = readdirSync(assets).map((name) => `assets/${name}`);
      for (const name of ["manifest.xml", "LICENSE", ...icons]) {
        const file = path.join(context, name);
        compilation.fileDependencies.add(file);
        compilation.emitAsset(name, new webpack.sources.RawSource(readFileSync(file)));
      }
    });
  };
}
