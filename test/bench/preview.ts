import { openPreview, type Preview } from "../support/browser";
import { rounded } from "./parts/figures";

const SECONDS = 5;
const BATCHES = 100;
const CODE = "snake:level=open,pilot=formula#1";

/** The built preview in a browser, in real time: `npm run build` comes first. */
export async function run(): Promise<object[]> {
  // tsx names functions through a helper that the page lacks.
  const preview = await openPreview({ play: CODE }, { beforeLoad: "window.__name = (f) => f" as never });
  try {
    return [
      { work: "write, calculate and read an unseen sheet", ...(await unseenBatches(preview)) },
      { work: "a step of a formula pilot, which wants 10 a second", ...(await pilotSteps(preview)) },
    ];
  } finally {
    await preview.close();
  }
}

/** `work` gives how many times it did its thing. Processor time is the page's own, so other programs count less. */
async function timed({ page }: Preview, work: () => Promise<number>) {
  const tools = await page.context().newCDPSession(page);
  await tools.send("Performance.enable", { timeDomain: "threadTicks" });
  const used = async () =>
    (await tools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ThreadTime").value;
  const [before, start] = [await used(), performance.now()];
  const times = await work();
  return {
    "a second": rounded((times * 1000) / (performance.now() - start), 1),
    "processor ms each": rounded((((await used()) - before) * 1000) / times, 1),
  };
}

async function unseenBatches(preview: Preview) {
  await preview.page.evaluate(() => {
    window.preview.host.user.addSheet("Unseen");
    window.preview.host.user.type("Unseen", "B1", "=A1*2");
  });
  const figures = await timed(preview, () =>
    preview.pane.evaluate(
      (batches) =>
        Excel.run(async (context) => {
          const sheet = context.workbook.worksheets.getItem("Unseen");
          for (let batch = 0; batch < batches; batch++) {
            sheet.getRange("A1").values = [[batch]];
            sheet.getRange("B1").load("values");
            await context.sync();
          }
          return batches;
        }),
      BATCHES,
    ),
  );
  await preview.page.evaluate(() => window.preview.host.user.deleteSheet("Unseen"));
  await preview.reopenPane();
  return figures;
}

/** A step is a new place of the head on the Pilot sheet. */
async function pilotSteps(preview: Preview) {
  const head = () => preview.values("Pilot", "B5:B6").then(String);
  await preview.press("Play");
  await preview.until(() => preview.value("Pilot", "B5"));
  const first = await head();
  await preview.until(async () => (await head()) !== first);
  return timed(preview, () =>
    preview.page.evaluate(async (seconds) => {
      const { host } = window.preview;
      const { store } = host.book.get("Pilot");
      const heads = [];
      host.subscribe(() => heads.push([4, 5].map((row) => store.content(row, 1).value).join()));
      await new Promise((resolve) => setTimeout(resolve, seconds * 1000));
      return heads.filter((each, at) => each !== heads[at - 1]).length;
    }, SECONDS),
  );
}
