import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";

export function launch(...flags) {
  return spawn(process.execPath, ["--require", "tsx/cjs", "src/cli/main.ts", ...flags]);
}

export async function finish(child) {
  const [output, errors, [code]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, "exit"),
  ]);
  return { output, errors, code };
}
