import { createServer, type ServerOptions } from "node:https";
import os from "node:os";
import path from "node:path";
import { canHaveDesktopExcel } from "./desktop-excel";
import { Failure, messageOf } from "./failure";
import { localAddress, manifestAt } from "./manifest";
import { DIST, ROOT } from "./paths";
import { folder, type Handler, listen, type Listening, routes } from "./server";

/**
 * What the manifest is called when Excel is told of it. On a Mac, Microsoft's tool withdraws every add-in
 * whose manifest has the same name as ours, so "manifest.xml" would take other people's with it.
 */
export const SIDELOADED_NAME = "sheet-arcade.xml";

/** Serves the add-in to a real Excel, which accepts nothing but HTTPS. */
export async function serveAddIn(port: number): Promise<Listening> {
  const manifest: Handler = (request, response) => {
    response
      // Excel on the web fetches the manifest from a page of its own, whose origin varies by customer.
      .writeHead(200, { "Content-Type": "application/xml", "Access-Control-Allow-Origin": "*" })
      .end(manifestAt(localAddress(request.socket.localPort ?? port)));
  };
  const handler = routes({
    [`/${SIDELOADED_NAME}`]: manifest,
    "/manifest.xml": manifest,
    // Microsoft asks that the ribbon's icons be served without "no-cache".
    "/assets/": folder(path.join(DIST, "assets"), "max-age=3600"),
    "/": folder(DIST),
  });
  return listen(createServer(await certificate(), handler), port);
}

async function certificate(): Promise<ServerOptions> {
  checkApostrophes();
  const tool = await import("office-addin-dev-certs");
  // On Windows and a Mac the system asks the user first. On Linux the tool would go straight to sudo.
  if (!canHaveDesktopExcel() && !tool.verifyCertificates()) {
    throw new Failure(
      "Excel needs a trusted certificate for localhost, and on this system installing one takes sudo.\n" +
        'To allow that, run "npx office-addin-dev-certs install", then try again. The preview needs none.',
    );
  }
  try {
    return await tool.getHttpsServerOptions();
  } catch (error) {
    throw new Failure(`Excel needs a trusted certificate for localhost. ${messageOf(error)}`);
  }
}

/** Except on Windows, the tool puts its own path and the certificate's between apostrophes in a shell command. */
function checkApostrophes(): void {
  if (process.platform === "win32") return;
  const cures: [folder: string, cure: string][] = [
    [os.homedir(), "Use an account whose home folder has none, a hosted copy, or the preview."],
    [ROOT, "Move Sheet Arcade to a folder without one, then try again. The preview works from here."],
  ];
  for (const [folder, cure] of cures) {
    if (!folder.includes("'")) continue;
    throw new Failure(`Microsoft's certificate tool cannot work with the apostrophe in ${folder}\n${cure}`);
  }
}
