import { readFileSync } from "node:fs";
import { createServer, request } from "node:http";
import path from "node:path";
import { text } from "node:stream/consumers";
import { servePreview } from "../../src/cli/preview-server";
import { listen } from "../../src/cli/server";
import { writeFiles } from "./files";

let server;

beforeAll(async () => {
  const folder = writeFiles({
    "pane/taskpane.html": readFileSync("dist/taskpane.html", "utf8"),
    "pane/game.js": "a game",
    "preview/index.html": "the preview",
    "private.txt": "not to be served",
    "pane-private/note.txt": "not to be served",
  });
  server = await servePreview({ pane: path.join(folder, "pane"), preview: path.join(folder, "preview") });
});

afterAll(() => server.close());

/** Unlike fetch, this sends the path exactly as it is written. */
function get(address, options = {}) {
  return new Promise((resolve, reject) => {
    request({ host: "127.0.0.1", port: server.port, path: address, ...options }, async (response) =>
      resolve({
        status: response.statusCode,
        type: response.headers["content-type"],
        body: await text(response),
      }),
    )
      .on("error", reject)
      .end();
  });
}

test("serves the preview, whatever its query, and the pane's files", async () => {
  expect(await get("/?play=snake%3Alevel%3Dopen")).toMatchObject({ status: 200, body: "the preview" });
  expect(await get("/add-in/game.js")).toEqual({ status: 200, type: "text/javascript", body: "a game" });
});

test("connects the pane to the preview, then loads Office.js from this server", async () => {
  const { body } = await get("/add-in/taskpane.html?again");
  expect(body).toMatch(/new Event\("connect"\)\)<\/script><script[^>]* src="\/office-js\/office.js"/);
  expect(body).not.toContain("appsforoffice");
});

test("serves Office.js unmodified", async () => {
  const served = Buffer.from(await (await fetch(`${server.url}office-js/office.js`)).arrayBuffer());
  expect(served.equals(readFileSync("node_modules/@microsoft/office-js/dist/office.js"))).toBe(true);
});

test.each([
  "/../private.txt",
  "/add-in/../private.txt",
  "/add-in/%2e%2e/private.txt",
  "/add-in/..%2fprivate.txt",
  "/add-in/..%5cprivate.txt",
  "/add-in/../pane-private/note.txt",
  "/office-js/../package.json",
  "/add-in/game.js%00",
  "/%E0%A4%A",
  "/add-in/",
])("finds nothing at %s", async (address) => {
  expect(await get(address)).toMatchObject({ status: 404, body: "" });
});

test("only reads", async () => {
  expect((await get("/add-in/game.js", { method: "PUT" })).status).toBe(405);
});

test("survives a range that ends before it starts", async () => {
  expect((await get("/add-in/game.js", { headers: { range: "bytes=4-1" } })).body).toBe("a game");
});

test("listens on loopback alone", async () => {
  const other = createServer();
  const { close } = await listen(other, 0);
  const { address } = other.address();
  await close();
  expect(address).toBe("127.0.0.1");
});
