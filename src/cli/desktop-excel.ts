import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import os from "node:os";
import path from "node:path";

const APP_PATH = "SOFTWARE\\Microsoft\\Windows\\CurrentVersion\\App Paths\\excel.exe";

/** Whether desktop Excel is made for this operating system. */
export function canHaveDesktopExcel(): boolean {
  return process.platform === "win32" || process.platform === "darwin";
}

export function hasDesktopExcel(): boolean {
  switch (process.platform) {
    case "win32":
      // An installer registers a program for the machine; the Microsoft Store does it for the user.
      return ["HKLM", "HKCU"].some(
        (hive) => spawnSync("reg", ["query", `${hive}\\${APP_PATH}`], { stdio: "ignore" }).status === 0,
      );
    case "darwin":
      return ["/", os.homedir()].some((root) =>
        existsSync(path.join(root, "Applications", "Microsoft Excel.app")),
      );
    default:
      return false;
  }
}
