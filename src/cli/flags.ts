import { InvalidArgumentError } from "commander";

export function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65535) {
    throw new InvalidArgumentError("A port is a whole number from 0 (any free port) to 65535.");
  }
  return Number(text);
}

/** The address of a workbook on the web, made ready for Microsoft's tool to append "&name=value" to. */
export function parseDocument(text: string): string {
  const url = parseHttps(text);
  url.hash = "";
  url.search ||= "web=1";
  return url.href;
}

/** The address of the folder in which the add-in will be hosted, ending in a slash. */
export function parseFolderAddress(text: string): string {
  const url = parseHttps(text);
  if (/[?#]/.test(url.href) || /\.(html?|xml)$/i.test(url.pathname)) {
    throw new InvalidArgumentError("Give the address of a folder, with no file name, ? or #.");
  }
  return url.href.replace(/\/?$/, "/");
}

function parseHttps(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url?.protocol !== "https:") throw new InvalidArgumentError("Excel needs a full https:// address.");
  if (url.username || url.password) throw new InvalidArgumentError("Leave out the name and password.");
  return url;
}
