// Each of these starts a process of its own.
import { version } from "../../package.json";
import { finish, launch } from "./launch";

test("--version prints the package's version", async () => {
  expect(await finish(launch("--version"))).toEqual({ output: `${version}\n`, errors: "", code: 0 });
});

test("--help names the commands and flags", async () => {
  const { output, code } = await finish(launch("--help"));
  expect(output).toMatch(/start.*preview.*desktop.*web.*serve.*site.*stop.*--port.*--no-open/s);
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
