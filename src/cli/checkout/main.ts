// The npm scripts: the installed command's own commands, each after a build, and three more.
import { spawnSync } from "node:child_process";
import { parseFolderAddress } from "../flags";
import { ROOT } from "../paths";
import { createProgram, run } from "../program";
import { build, buildForHosting, buildStale, watchPane } from "./build";
import { validate } from "./validate";

const program = createProgram().option("--watch", "build the pane again whenever its source changes");
let stopWatching = (): void => {};

for (const command of program.commands.filter((command) => command.name() !== "stop")) {
  command.hook("preAction", async () => {
    const needsPreview = ["start", "preview"].includes(command.name());
    await buildStale(needsPreview ? ["pane", "preview"] : ["pane"]);
    if (program.getOptionValue("watch")) stopWatching = watchPane();
  });
}

program
  .command("build")
  .description("build everything into dist/")
  .option("--url <url>", "build only the add-in, to be hosted at this address", parseFolderAddress)
  .option("--if-stale", "skip each part whose source has not changed")
  .action(({ url, ifStale }: { url?: string; ifStale?: boolean }) => {
    if (url) return buildForHosting(url);
    return ifStale ? buildStale() : build();
  });

program
  .command("validate")
  .description("check a manifest")
  .argument("[manifest]", "the file to check", "manifest.xml")
  .option("--online", "also upload it to Microsoft's validation service")
  .action(validate);

program
  .command("test")
  .description("build, then run Jest with the arguments given")
  .argument("[arguments...]")
  .option("--long", "include the long runs, whose files end in .long.test.ts")
  .helpOption(false)
  .allowUnknownOption()
  .passThroughOptions()
  .action(async (jestArguments: string[], { long }: { long?: boolean }) => {
    await buildStale();
    const jest = [require.resolve("jest/bin/jest"), ...jestArguments];
    if (!long) jest.push("--testPathIgnorePatterns", "long.test.ts");
    process.exitCode = spawnSync(process.execPath, jest, { cwd: ROOT, stdio: "inherit" }).status ?? 1;
  });

void run(program).then(() => stopWatching());
