import path from "node:path";
import { buildSync } from "esbuild";
import { storeContract } from "../preview/host/store-contract";
import { describeInBrowser, openPreview } from "../support/browser";

async function openStore() {
  const preview = await openPreview();
  await preview.page.getByRole("button", { name: "Close the task pane" }).click();
  return preview;
}

describeInBrowser("The Univer store", () => {
  test("keeps the contract of the stand-in's stores", async () => {
    const { page } = await openStore();
    const entryPoints = [path.join(__dirname, "../preview/host/store-contract.ts")];
    const { outputFiles } = buildSync({ entryPoints, bundle: true, write: false, globalName: "contract" });
    await page.addScriptTag({ content: outputFiles[0].text });

    const outcomes = {};
    for (const name of Object.keys(storeContract)) {
      // Starting Univer takes seconds, so each case gets the same store, emptied.
      outcomes[name] = await page.evaluate(async (wanted) => {
        const { store } = window.preview;
        const old = store.sheets();
        const fresh = store.addSheet("Fresh");
        store.activate(fresh);
        old.forEach((sheet) => store.deleteSheet(sheet));
        fresh.configure({ name: "Sheet1" });
        store.defineNames([]);
        store.setManualCalculation(false);
        return window.contract.storeContract[wanted](store).then(() => "kept", String);
      }, name);
    }
    expect(outcomes).toEqual(Object.fromEntries(Object.keys(storeContract).map((name) => [name, "kept"])));
  });

  test("lets a cell differ from its row and column, and reads spilled results", async () => {
    const preview = await openStore();
    await preview.page.evaluate(() => {
      const { user } = window.preview.host;
      user.fill("Sheet1", "B:B", "#FF0000");
      user.fill("Sheet1", "2:2", "#00FF00");
      user.fill("Sheet1", "B3", null);
      user.type("Sheet1", "E1", "=SEQUENCE(2)");
    });
    expect(await preview.fills("Sheet1", "A1:C3")).toEqual([
      [null, "#FF0000", null],
      ["#00FF00", "#00FF00", "#00FF00"],
      [null, null, null],
    ]);
    expect(await preview.values("Sheet1", "E1:E3")).toEqual([[1], [2], [""]]);
  });
});
