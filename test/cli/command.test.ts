import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { version } from "../../package.json";
import { listen } from "../../src/cli/server";

function launch(...flags) {
  return spawn(process.execPath, ["--require", "tsx/cjs", "src/cli/main.ts", ...flags]);
}

async function finish(child) {
  const [output, errors, [code]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, "exit"),
  ]);
  return { output, errors, code };
}

test("--version prints the package's version", async () => {
  expect(await finish(launch("--version"))).toEqual({ output: `${version}\n`, errors: "", code: 0 });
});

test("--help names the commands and flags", async () => {
  const { output, code } = await finish(launch("--help"));
  expect(output).toMatch(/start.*preview.*desktop.*web.*stop.*--port.*--no-open/s);
  expect(code).toBe(0);
});

test.each([
  ["preview --port eighty", /port is a whole number/],
  ["preview --prot 80", /unknown option '--prot'/],
  ["previw", /unknown command 'previw'/],
  ["web", /--document/],
])("refuses `%s` and says why", async (line, reason) => {
  expect(await finish(launch(...line.split(" ")))).toEqual({
    output: "",
    errors: expect.stringMatching(reason),
    code: 1,
  });
});

test("explains a busy port, without a stack trace", async () => {
  const { port, close } = await listen(createServer(), 0);
  const result = await finish(launch("preview", "--no-open", "--port", String(port)));
  await close();
  expect(result).toEqual({
    output: "",
    errors: `Port ${port} is already in use. Choose another with --port, or stop the program that holds it.\n`,
    code: 1,
  });
});

// Windows has no signals to send: there `kill` ends a process outright.
if (process.platform !== "win32") {
  test.each(["SIGINT", "SIGTERM"])("stops cleanly on %s, with a connection still open", async (signal) => {
    const child = launch("preview", "--no-open", "--port", "0");
    try {
      const [url] = String(await once(child.stdout, "data")).match(/http:\S+/);
      expect((await fetch(`${url}office-js/office.js`)).status).toBe(200);
    } finally {
      child.kill(signal);
    }
    expect(await finish(child)).toMatchObject({ errors: "", code: 0 });
  });
}
