import { readdirSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";

const FOLDER = join(process.cwd(), "test", "bench");
const USAGE = "Usage: npm run bench -- [NAME] [--json] [--boards FILE] [--from FOLDER]";

/** Each file beside this one is a benchmark: its `run` gives the rows of a table. */
async function main() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { json: { type: "boolean" }, boards: { type: "string" }, from: { type: "string" } },
  });
  const known = readdirSync(FOLDER)
    .filter((file) => file.endsWith(".ts") && file !== "main.ts")
    .map((file) => file.slice(0, -".ts".length));
  const unknown = positionals.find((name) => !known.includes(name));
  if (unknown) throw new Error(`There is no benchmark "${unknown}". There are: ${known.join(", ")}.`);

  const tables = {};
  for (const name of positionals.length > 0 ? positionals : known) {
    const { run } = await import(`./${name}.ts`);
    tables[name] = await run({ boards: values.boards, from: values.from });
    if (values.json) continue;
    console.log(name);
    console.table(tables[name]);
  }
  if (values.json) console.log(JSON.stringify(positionals.length === 1 ? tables[positionals[0]] : tables));
}

main().catch((error) => {
  console.error(`${error.message}\n${USAGE}`);
  process.exitCode = 1;
});
