// The first thing that every npm script runs. It is plain JavaScript and uses no library, because in a fresh
// clone there is none yet. It reports on stderr: the output of `npm pack --json` must stay JSON.
const { spawnSync } = require("node:child_process");
const { existsSync, readFileSync } = require("node:fs");
const path = require("node:path");

const root = path.resolve(__dirname, "../../..");
const readJson = (file) => JSON.parse(readFileSync(path.join(root, file), "utf8"));

function fail(message) {
  console.error(message);
  process.exit(1);
}

function checkNode() {
  const oldest = readJson("package.json").engines.node.replace(">=", "");
  if (process.versions.node.localeCompare(oldest, "en", { numeric: true }) < 0) {
    fail(`Sheet Arcade needs Node.js ${oldest} or later, and this is ${process.versions.node}.`);
  }
}

function isInstalled() {
  // npm writes this file last, so an install that was interrupted has none.
  const record = "node_modules/.package-lock.json";
  if (!existsSync(path.join(root, record))) return false;
  const installed = readJson(record).packages;
  return Object.entries(readJson("package-lock.json").packages)
    .filter(([folder, { optional, devOptional }]) => folder && !optional && !devOptional)
    .every(
      ([folder, { version }]) =>
        installed[folder]?.version === version && existsSync(path.join(root, folder)),
    );
}

function install() {
  console.error("Installing the libraries that Sheet Arcade needs. The first time takes a few minutes.");
  // Settings such as --omit=dev, --global and --dry-run are inherited from the npm that started us.
  const flags = "--include=dev --no-global --no-dry-run --no-save --ignore-scripts --no-audit --no-fund";
  const { status } = spawnSync(`npm install ${flags}`, { cwd: root, shell: true, stdio: ["ignore", 2, 2] });
  if (status !== 0) fail("The libraries could not be installed. Check the connection, and try again.");
}

checkNode();
if (!isInstalled()) install();
require("tsx/cjs");
require("./main.ts");
