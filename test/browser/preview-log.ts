import type { Preview } from "../support/browser";

/** A table in A1:C6 with totals, a conditional format, two validations and the chart Scores. */
export function makeLog({ pane }: Preview) {
  return pane.evaluate(() =>
    Excel.run(async ({ workbook }) => {
      const sheet = workbook.worksheets.getActiveWorksheet();
      sheet.getRange("A1:C5").values = [
        ["Player", "Team", "Score"],
        ["Ada", "Red", 30],
        ["Bo", "Blue", 10],
        ["Cy", "Red", 40],
        ["Di", "Blue", 20],
      ];
      Object.assign(sheet.tables.add("A1:C5", true), { name: "Log", showTotals: true });
      const scores = sheet.getRange("C2:C5");
      const { cellValue } = scores.conditionalFormats.add("CellValue");
      cellValue.rule = { operator: "GreaterThan", formula1: "35" };
      cellValue.format.fill.color = "yellow";
      Object.assign(scores.dataValidation, {
        rule: { wholeNumber: { operator: "Between", formula1: 0, formula2: 100 } },
        prompt: { showPrompt: true, title: "Score", message: "From 0 to 100" },
        errorAlert: { showAlert: true, style: "Stop", title: "", message: "That is no score" },
      });
      sheet.getRange("B2:B5").dataValidation.rule = {
        list: { source: "Red,Blue,Green", inCellDropDown: true },
      };
      const chart = sheet.charts.add("ColumnClustered", sheet.getRange("A1:C5"));
      chart.title.text = "Scores";
      chart.setPosition("H8");
    }),
  );
}

/** What a person sees just inside a cell's left edge. */
export async function colourOf(preview: Preview, cell: string) {
  const { x, y } = await preview.bounds(cell);
  return (await preview.pixels([{ x: x + 5, y: y + 3 }]))[0];
}

export async function openFilter(preview: Preview, header: string) {
  await preview.drawn();
  const { x, y, width, height } = await preview.bounds(header);
  await preview.page.mouse.click(x + width - 8, y + height - 9);
  await preview.page.getByRole("button", { name: "Confirm" }).waitFor();
}

export async function sortBy(preview: Preview, cell: string, order: "Sort A to Z" | "Sort Z to A") {
  await preview.clickCell(cell);
  await preview.page.getByRole("button", { name: "Sort", exact: true }).click();
  await preview.page.getByText(order).click();
}
