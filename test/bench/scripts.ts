import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { runScript } from "../../src/lessons/scripts/sandbox";
import { provideWorkers } from "../lessons/workers";
import { openStandIn } from "../support/stand-in";

const CODE_BLOCK = /^[ \t]*```(?:TypeScript|ts)\s*\n([^]*?)^[ \t]*```/gim;
const WHOLE_SCRIPT = /function main\s*\(\s*workbook\s*:\s*ExcelScript\.Workbook\s*\)/;

const DATA = [
  ["Fruit", "2020", "2021", "Region", "Notes"],
  ["Lime", 10, 40, "North", "a"],
  ["Lemon", 20, 50, "South", "b"],
  ["Orange", 30, 60, "North", "c"],
];

/**
 * Runs, unchanged, each script in a clone of OfficeDev/office-scripts-docs that takes only the workbook. Their
 * own workbooks are not at hand, so each is tried on plain data and then on a table, with the sheets it names.
 */
export async function run({ from }) {
  if (!from) return [{ skipped: "Give --from a clone of OfficeDev/office-scripts-docs." }];
  const scripts = readdirSync(from, { recursive: true, encoding: "utf8" })
    .filter((file) => /\.(md|ya?ml)$/.test(file))
    .sort()
    .flatMap((file) => scriptsIn(file, readFileSync(join(from, file), "utf8")));

  const endWorkers = provideWorkers();
  const excel = await openStandIn({ log: false });
  const stopped = new Map<string, string[]>();
  for (const { name, code } of scripts) {
    let cause: string | undefined;
    for (const withTable of [false, true]) {
      await excel.reset({ log: false });
      await furnish(code, withTable);
      const { fault } = await runScript(code, { reach: "workbook", limits: { seconds: 60 } });
      cause = fault && causeOf(fault);
      if (!cause?.startsWith("Needs its own")) break;
    }
    stopped.set(cause ?? "Runs", [...(stopped.get(cause ?? "Runs") ?? []), name]);
  }
  excel.close();
  await endWorkers();
  const rows = [...stopped].map(([outcome, names]) => ({
    outcome,
    scripts: names.length,
    example: names[0],
  }));
  return [
    ...rows.sort((one, other) => other.scripts - one.scripts),
    { outcome: "All", scripts: scripts.length },
  ];
}

function scriptsIn(file: string, text: string) {
  return [...text.matchAll(CODE_BLOCK)]
    .map(([, code], index) => ({ name: `${basename(file)} ${index + 1}`, code }))
    .filter(({ code }) => WHOLE_SCRIPT.test(code));
}

function furnish(code: string, withTable: boolean) {
  const named = (method: string) =>
    [...code.matchAll(new RegExp(`${method}\\(["'](.+?)["']\\)`, "g"))].map(([, name]) => name);
  const wanted = named("getWorksheet").filter((name) => !named("addWorksheet").includes(name));
  return Excel.run(async ({ workbook }) => {
    const others = [...new Set(wanted)].filter((name) => name !== "Sheet1");
    const sheets = [workbook.worksheets.getFirst(), ...others.map((name) => workbook.worksheets.add(name))];
    for (const sheet of sheets) sheet.getRange("A1:E4").values = DATA;
    const tables = withTable ? sheets.map((sheet) => sheet.tables.add("A1:E4", true)) : [];
    const [name] = named("getTable");
    if (withTable && name && !/^Table\d$/.test(name)) tables.at(-1).name = name;
    sheets[0].getRange("A1:C4").select();
  });
}

function causeOf({ text, detail = "", code }): string {
  if (code === "NotImplemented") return `The stand-in lacks ${/lacks (.*?)\. Real/.exec(detail)?.[1]}`;
  if (/reaches the workbook and nothing else|no timers/.test(text)) return "Needs fetch or another service";
  if (/is not part of Office Scripts/.test(text)) return `We lack ${/`(.*?)`/.exec(text)?.[1]}`;
  if (/of undefined/.test(detail) || code === "ItemNotFound")
    return "Needs its own workbook: something is missing";
  return `Needs its own workbook, or fails: ${(detail || text).slice(0, 90)}`;
}
