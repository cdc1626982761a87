import { readFileSync } from "node:fs";
import path from "node:path";
import { JSDOM } from "jsdom";
import { OfficeAddinManifest, validateManifest } from "office-addin-manifest";
import { version } from "../../package.json";
import { validate } from "../../src/cli/checkout/validate";
import { manifestAt } from "../../src/cli/manifest";
import { writeFiles } from "./files";

// The tool needs a module that Jest cannot load, and its validator would upload the manifest.
jest.mock("office-addin-manifest", () => ({
  OfficeAddinManifest: { readManifestFile: jest.fn() },
  validateManifest: jest.fn(),
}));
jest.mock("../../src/cli/paths", () => ({ DIST: process.cwd() }));

const XML = readFileSync("manifest.xml", "utf8");
const parse = (xml) => new JSDOM(xml, { contentType: "text/xml" }).window.document;
const all = (xml, selector) => [...parse(xml).querySelectorAll(selector)];

describe("the manifest", () => {
  test("keeps its id, follows the package's version and asks for ExcelApi 1.12", () => {
    expect(all(XML, "Id, Version").map((element) => element.textContent)).toEqual([
      "1106125a-bbcb-4816-b2bc-a8b4dcd59e08",
      `${version}.0`,
    ]);
    expect(all(XML, "Set[Name=ExcelApi]")[0].getAttribute("MinVersion")).toBe("1.12");
  });

  test("translates every text but the name into all five languages", () => {
    const texts = all(XML, "[DefaultValue]").filter(
      (element) => !/^(https:|Sheet Arcade$)/.test(element.getAttribute("DefaultValue")),
    );
    expect(texts.map(({ children }) => [...children].map((child) => child.getAttribute("Locale")))).toEqual(
      Array(4).fill(["it-IT", "fr-FR", "ru-RU", "zh-CN", "zh-TW"]),
    );
  });

  test.each([16, 32, 64, 80, 128])("has an icon %i pixels square", (size) => {
    const png = readFileSync(`assets/icon-${size}.png`);
    expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([size, size]);
  });

  test("moves every address to the host, however that is spelt", () => {
    const host = "https://school.example/r&d/$&/";
    const addresses = (xml) =>
      all(xml, "[DefaultValue^='https:']").map((element) => element.getAttribute("DefaultValue"));
    const local = addresses(XML);
    expect(local).toContain("https://localhost:3000/taskpane.html");
    expect(addresses(manifestAt(host))).toEqual(
      local.map((address) => host + new URL(address).pathname.slice(1)),
    );
  });
});

describe("validate", () => {
  beforeEach(() => {
    jest.resetAllMocks();
    jest.spyOn(console, "log").mockImplementation(() => {});
    OfficeAddinManifest.readManifestFile.mockImplementation(async (file) => {
      const [id, version] = all(readFileSync(file, "utf8"), "Id, Version").map(
        (element) => element.textContent,
      );
      return { id, version };
    });
  });

  test("passes ours, and uploads nothing", async () => {
    await validate("manifest.xml", {});
    expect(validateManifest).not.toHaveBeenCalled();
  });

  test("passes on Microsoft's verdict when asked to get it", async () => {
    const errors = [{ title: "Schema", content: "Wrong order" }];
    validateManifest.mockResolvedValue({ isValid: false, status: 200, report: { errors } });
    await expect(validate("manifest.xml", { online: true })).rejects.toThrow("Schema: Wrong order");
  });

  test.each([
    ['resid="Name"', 'resid="Nome"', "The resid Nome names no resource."],
    ["https://localhost:3000/taskpane", "http://localhost:3000/taskpane", "taskpane.html is not HTTPS."],
    ["icon-64.png", "icon-65.png", "There is no file assets/icon-65.png."],
    ["<Id>", "<Id>x", "Its Id is not a GUID."],
    ["<Version>", "<Version>v", "Its Version is not"],
  ])("notices %s becoming %s", async (good, bad, problem) => {
    const folder = writeFiles({ "manifest.xml": XML.replace(good, bad) });
    await expect(validate(path.join(folder, "manifest.xml"), {})).rejects.toThrow(problem);
  });
});
