import path from "node:path";
import { gzipSync } from "node:zlib";
import type { Chunk, Compilation, Compiler } from "webpack";

interface Budget {
  /** The most gzipped script that may load before a game can start. */
  bytes: number;
  /** The module whose dynamic imports are the games, from the project's root. No game waits for its panel. */
  registry: string;
}

/** A webpack plugin that fails the build when the entry plus the largest game passes the budget. */
export function firstLoadBudget({ bytes, registry }: Budget): (compiler: Compiler) => void {
  return ({ context, hooks, webpack }) => {
    hooks.thisCompilation.tap("first-load-budget", (compilation) => {
      compilation.hooks.afterProcessAssets.tap("first-load-budget", () => {
        const entryChunks = [...compilation.entrypoints.values()].flatMap(({ chunks }) => chunks);
        const entry = gzippedSize(compilation, entryChunks);
        const games = compilation.chunkGroups
          .filter(({ origins }) =>
            origins.some(
              ({ module, request }) =>
                module?.nameForCondition() === path.join(context, registry) && !request.endsWith("/panel"),
            ),
          )
          .map(({ chunks }) => gzippedSize(compilation, chunks));
        const game = Math.max(0, ...games);

        const report =
          `The pane's first load is ${entry + game} bytes of gzipped script ` +
          `(${entry} for the entry, ${game} for the largest game). The budget is ${bytes}.`;
        if (entry + game > bytes) compilation.errors.push(new webpack.WebpackError(report));
        else compilation.compiler.getInfrastructureLogger("budget").info(report);
      });
    });
  };
}

function gzippedSize(compilation: Compilation, chunks: Chunk[]): number {
  const files = new Set(chunks.flatMap((chunk) => [...chunk.files]));
  return compilation
    .getAssets()
    .filter(({ name }) => files.has(name) && name.endsWith(".js"))
    .reduce((total, { source }) => total + gzipSync(source.buffer()).length, 0);
}
