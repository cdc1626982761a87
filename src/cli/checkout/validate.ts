import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { Failure, messageOf } from "../failure";

/** Checks a manifest on this computer. Microsoft's own check uploads it, so that is run only when asked for. */
export async function validate(file: string, { online }: { online?: boolean }): Promise<void> {
  const { OfficeAddinManifest, validateManifest } = await import("office-addin-manifest");
  const explain = (error: unknown): never => {
    throw new Failure(messageOf(error));
  };

  const { id, version } = await OfficeAddinManifest.readManifestFile(file).catch(explain);
  const problems = referenceProblems(readFileSync(file, "utf8"), path.dirname(file));
  if (!/^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i.test(id ?? "")) problems.push("Its Id is not a GUID.");
  if (!/^\d+(\.\d+){0,3}$/.test(version ?? "")) problems.push("Its Version is not one to four numbers.");

  if (online && problems.length === 0) {
    const { isValid, report, status } = await validateManifest(file).catch(explain);
    const errors = (report?.errors ?? []).map(({ title, content }) => `${title}: ${content}`);
    if (!isValid) problems.push(`Microsoft's service did not accept it (HTTP ${status}).`, ...errors);
  }

  if (problems.length > 0) throw new Failure([`${file} is not valid.`, ...problems].join("\n"));
  console.log(
    online
      ? `${file} is valid.`
      : `${file} passes the offline checks. To have Microsoft check its schema too, add -- --online.`,
  );
}

function referenceProblems(xml: string, folder: string): string[] {
  const all = (pattern: RegExp): string[] => [
    ...new Set([...xml.matchAll(pattern)].map(([, text]) => text ?? "")),
  ];
  const ids = all(/\sid="([^"]*)"/g);
  return [
    ...all(/\sresid="([^"]*)"/g)
      .filter((id) => !ids.includes(id))
      .map((id) => `The resid ${id} names no resource.`),
    ...all(/Value="(http:[^"]*)"/g).map((address) => `${address} is not HTTPS.`),
    ...all(/Value="https:[^"]*\/(assets\/[^"]*)"/g)
      .filter((icon) => !existsSync(path.join(folder, icon)))
      .map((icon) => `There is no file ${icon}.`),
  ];
}
