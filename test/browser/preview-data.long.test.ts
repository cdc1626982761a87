import { describeInBrowser, openPreview, type Preview } from "../support/browser";
import { colourOf, makeLog, openFilter, sortBy } from "./preview-log";

function hiddenRows({ page }: Preview) {
  return page.evaluate(() =>
    [2, 3, 4, 5].filter((row) => window.preview.store.activeSheet().isHidden("rows", row - 1)),
  );
}

/** How often any canvas is painted while the pane does something. */
async function paintings(preview: Preview, work: () => Promise<void>) {
  await preview.drawn();
  await preview.page.evaluate(() => (window.paintings = 0));
  await preview.pane.evaluate(work);
  await preview.drawn();
  return preview.page.evaluate(() => window.paintings);
}

describeInBrowser("The preview's tables, rules and charts", () => {
  test("filters and sorts by hand, keeping headers and totals in place", async () => {
    const preview = await openPreview();
    const { page } = preview;
    await makeLog(preview);

    await openFilter(preview, "A1");
    await page.getByText("Descending", { exact: true }).click();
    await preview.until(async () => (await preview.value("Sheet1", "A2")) === "Di");

    await openFilter(preview, "B1");
    await page
      .locator("label", { has: page.getByRole("checkbox") })
      .nth(1)
      .click();
    await page.getByRole("button", { name: "Confirm" }).click();
    await preview.until(async () => (await preview.value("Sheet1", "C6")) === 70);
    expect(await hiddenRows(preview)).toEqual([2, 4]);

    await openFilter(preview, "B1");
    await preview.pane.evaluate(() =>
      Excel.run(async ({ workbook }) => {
        const sheet = workbook.worksheets.add("Plain");
        sheet.getRange("A1:B4").copyFrom("Sheet1!B1:C1", "Values");
        sheet.getRange("A2:B4").values = [
          ["Red", 2],
          ["Blue", 3],
          ["Red", 1],
        ];
        sheet.activate();
      }),
    );
    await page.getByRole("button", { name: "Confirm" }).waitFor({ state: "hidden" });
    await sortBy(preview, "B3", "Sort A to Z");
    await preview.until(async () => (await preview.value("Plain", "B2")) === 1);
    expect((await preview.values("Plain", "A1:A4")).flat()).toEqual(["Team", "Red", "Red", "Blue"]);
    await page.getByRole("button", { name: "Undo" }).click();
    await preview.until(async () => (await preview.value("Plain", "B2")) === 2);

    await page
      .locator('[data-u-command$="toggle-filter"]')
      .first()
      .click({ position: { x: 8, y: 10 } });
    const filtered = await preview.until(() =>
      preview.pane.evaluate(() =>
        Excel.run(async (context) => {
          const range = context.workbook.worksheets
            .getItem("Plain")
            .autoFilter.getRangeOrNullObject()
            .load("address");
          await context.sync();
          return !range.isNullObject && range.address;
        }),
      ),
    );
    expect(filtered).toBe("Plain!A1:B4");
  });

  test("replaces by hand, and formulas follow a header that was replaced", async () => {
    const preview = await openPreview();
    const { page } = preview;
    await makeLog(preview);
    await preview.clickCell("E2");
    const dialog = page.getByRole("dialog");
    // Univer starts this part last.
    await preview.until(() => page.keyboard.press("Control+h").then(() => dialog.isVisible()));
    await dialog.getByRole("textbox").first().fill("Score");
    await dialog.getByRole("button", { name: "Find", exact: true }).click();
    await dialog.getByRole("textbox").nth(1).fill("Points");
    await dialog.getByRole("button", { name: "Replace", exact: true }).click();
    await preview.until(async () => (await preview.value("Sheet1", "C1")) === "Points");
    const total = () => page.evaluate(() => window.preview.host.book.active().formula(5, 2));
    expect([await total(), await preview.value("Sheet1", "C6")]).toEqual(["=SUBTOTAL(109,[Points])", 100]);
  });

  test("stops what breaks a validation, and offers a list", async () => {
    const preview = await openPreview();
    const { page } = preview;
    await makeLog(preview);
    await preview.until(async () => (await colourOf(preview, "C4")) === "#FFFF00");

    await preview.typeInCell("C3", "500");
    await page.getByRole("dialog").getByText("That is no score").waitFor();
    await page.getByRole("button", { name: "OK" }).click();
    await page.getByRole("dialog").waitFor({ state: "hidden" });
    expect(await preview.value("Sheet1", "C3")).toBe(10);
    await page.getByRole("note").getByText("From 0 to 100").waitFor();

    await preview.typeInCell("C3", "50");
    await preview.until(async () => (await colourOf(preview, "C3")) === "#FFFF00");
    await preview.clickCell("B2");
    await page.getByText("Green", { exact: true }).click();
    await preview.until(async () => (await preview.value("Sheet1", "B2")) === "Green");
  });

  test("draws each kind of chart, and every property that a chart takes changes its picture", async () => {
    const preview = await openPreview();
    await makeLog(preview);
    const picture = () =>
      preview.page.evaluate(() => document.querySelector("foreignObject canvas")?.toDataURL());
    await preview.page.getByRole("img", { name: "Scores" }).waitFor();
    await preview.page.waitForLoadState("networkidle");

    const font = (owner: string) =>
      ['name = "monospace"', "size = 11", 'color = "red"', "bold = true", "italic = true"].map(
        (change) => `${owner}.format.font.${change}`,
      );
    const series = "series.getItemAt(0)";
    const changes = [
      ...['title.text = "Points"', ...font("title"), "title.visible = false"],
      ...[
        'legend.position = "Top"',
        ...font("legend"),
        'legend.format.fill.setSolidColor("pink")',
        "legend.visible = false",
      ],
      ...["showValue", "showCategoryName", "showSeriesName"].map((part) => `dataLabels.${part} = true`),
      ...['dataLabels.separator = "/"', ...font("dataLabels"), 'format.fill.setSolidColor("ivory")'],
      ...[
        ...[
          "minimum = 5",
          "maximum = 90",
          "majorUnit = 30",
          'numberFormat = "0.00"',
          "reversePlotOrder = true",
        ],
        ...[
          'displayUnit = "Hundreds"',
          "showDisplayUnitLabel = false",
          'title.text = "Up"',
          ...font("title"),
        ],
        ...[
          'majorGridlines.format.line.color = "blue"',
          "majorGridlines.format.line.weight = 3",
          "minorGridlines.visible = true",
        ],
        ...['scaleType = "Logarithmic"', "format.font.size = 12", "visible = false"],
      ].map((change) => `axes.valueAxis.${change}`),
      'axes.categoryAxis.setCategoryNames(chart.worksheet.getRange("C2:C5"))',
      'axes.categoryAxis.numberFormat = "0.0"',
      ...[
        ...[
          "gapWidth = 20",
          'name = "Mine"',
          'format.fill.setSolidColor("green")',
          'format.line.color = "black"',
        ],
        ...["format.line.weight = 3", 'points.getItemAt(1).format.fill.setSolidColor("gold")'],
      ].map((change) => `${series}.${change}`),
      ...["BarClustered", "Line"].map((type) => `chartType = "${type}"`),
      ...[
        ...["smooth = true", 'markerStyle = "Square"', "markerSize = 14"],
        ...['markerBackgroundColor = "red"', 'markerForegroundColor = "blue"'],
      ].map((change) => `${series}.${change}`),
      ...["XYScatter", "Pie", "Doughnut"].map((type) => `chartType = "${type}"`),
      ...[`${series}.doughnutHoleSize = 30`, "dataLabels.showPercentage = true"],
      'worksheet.getRange("C2").values = [[99]]',
    ];
    for (const change of changes) {
      const before = await picture();
      await preview.pane.evaluate(
        `Excel.run(async ({ workbook }) => {
          const chart = workbook.worksheets.getActiveWorksheet().charts.getItemAt(0);
          chart.${change};
        })`,
      );
      await preview.until(async () => (await picture()) !== before).catch(() => expect(change).toBe("seen"));
    }
  });

  test("paints nothing for a sheet that is out of sight, nor while updating is suspended", async () => {
    const beforeLoad = () => {
      const { drawImage } = CanvasRenderingContext2D.prototype;
      CanvasRenderingContext2D.prototype.drawImage = function (...given) {
        window.paintings++;
        drawImage.apply(this, given);
      };
    };
    const preview = await openPreview("", { beforeLoad });
    await preview.pane.evaluate(() =>
      Excel.run(async ({ workbook }) => {
        workbook.worksheets.add("Unseen").getRange("B1").formulas = [["=A1*2"]];
      }),
    );
    const writeUnseen = () =>
      Excel.run(async (context) => {
        const sheet = context.workbook.worksheets.getItem("Unseen");
        for (let batch = 0; batch < 10; batch++) {
          sheet.getRange("A1").values = [[batch]];
          sheet.getRange("B1").load("values");
          await context.sync();
        }
      });
    // Univer is still painting its start.
    await preview.until(async () => (await paintings(preview, writeUnseen)) === 0);
    expect(await preview.value("Unseen", "B1")).toBe(18);

    await preview.page.evaluate(() => window.preview.host.user.type("Sheet1", "A1", "=Unseen!B1"));
    await preview.value("Sheet1", "A1");
    expect(await paintings(preview, writeUnseen)).toBeGreaterThan(0);

    // The batch is held at its read, as by a long calculation.
    await preview.page.evaluate(() => {
      const { store } = window.preview;
      store.calculating = () => {
        delete store.calculating;
        store.calculate();
        return new Promise((resume) => (window.resume = resume));
      };
    });
    const batch = preview.pane.evaluate(() =>
      Excel.run(async ({ application, workbook }) => {
        application.suspendScreenUpdatingUntilNextSync();
        workbook.worksheets.getActiveWorksheet().getRange("C3").format.fill.color = "red";
        workbook.worksheets.getActiveWorksheet().getRange("C4").load("values");
      }),
    );
    await preview.page.waitForFunction(() => window.resume);
    expect(await colourOf(preview, "C3")).toBe("#FFFFFF");
    await preview.page.evaluate(() => window.resume());
    await batch;
    expect(await colourOf(preview, "C3")).toBe("#FF0000");
  });
});
