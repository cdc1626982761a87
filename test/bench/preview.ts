import { openPreview, type Preview } from "../support/browser";
import { rounded } from "./parts/figures";

const SECONDS = 8;
const BATCHES = 100;
const CODE = "snake:level=open,pilot=formula#1";

/** The built preview in a browser, in real time: `npm run build` comes first. */
export async function run(): Promise<object[]> {
  // tsx names functions through a helper that the page lacks.
  const preview = await openPreview({ play: CODE }, { beforeLoad: "window.__name = (f) => f" as never });
  try {
    return [
      { measure: "ms to write, calculate and read an unseen sheet", figure: await unseenBatch(preview) },
      { measure: "steps a second of a formula pilot, of 10", figure: await pilotPace(preview) },
    ];
  } finally {
    await preview.close();
  }
}

async function unseenBatch({ pane }: Preview): Promise<number> {
  const milliseconds = await pane.evaluate(
    (batches) =>
      Excel.run(async (context) => {
        const sheet = context.workbook.worksheets.add("Unseen");
        sheet.getRange("B1").formulas = [["=A1*2"]];
        await context.sync();
        const start = performance.now();
        for (let batch = 0; batch < batches; batch++) {
          sheet.getRange("A1").values = [[batch]];
          sheet.getRange("B1").load("values");
          await context.sync();
        }
        sheet.delete();
        return performance.now() - start;
      }),
    BATCHES,
  );
  return rounded(milliseconds / BATCHES, 1);
}

/** A step is a new place of the head on the Pilot sheet. */
async function pilotPace(preview: Preview): Promise<number> {
  await preview.press("Play");
  await preview.until(() => preview.value("Pilot", "B5"));
  const times = await preview.page.evaluate(
    (seconds) =>
      new Promise<number[]>((resolve) => {
        const { host } = window.preview;
        const { store } = host.book.get("Pilot");
        const heads = [];
        host.subscribe(() => {
          const head = [4, 5].map((row) => store.content(row, 1).value).join();
          if (head !== heads.at(-1)?.head) heads.push({ head, time: performance.now() });
        });
        setTimeout(() => resolve(heads.slice(3).map(({ time }) => time)), seconds * 1000);
      }),
    SECONDS,
  );
  return rounded(((times.length - 1) * 1000) / (times.at(-1) - times[0]), 1);
}
