import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import type { Compiler } from "webpack";

/** A webpack plugin that puts the manifest, its icons, our licence and the site's pages beside the pane. */
export function addInFiles(): (compiler: Compiler) => void {
  return ({ context, hooks, webpack }) => {
    hooks.thisCompilation.tap("add-in-files", (compilation) => {
      const emit = (name: string, from = ""): void => {
        const file = path.join(context, from, name);
        compilation.fileDependencies.add(file);
        compilation.emitAsset(name, new webpack.sources.RawSource(readFileSync(file)));
      };
      const namesIn = (folder: string): string[] => {
        compilation.contextDependencies.add(path.join(context, folder));
        return readdirSync(path.join(context, folder));
      };
      emit("manifest.xml");
      emit("LICENSE");
      for (const name of namesIn("assets")) emit(`assets/${name}`);
      for (const name of namesIn("src/site")) emit(name, "src/site");
    });
  };
}
