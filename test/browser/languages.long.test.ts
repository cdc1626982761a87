import french from "../../src/taskpane/languages/fr.json";
import italian from "../../src/taskpane/languages/it.json";
import russian from "../../src/taskpane/languages/ru.json";
import simplified from "../../src/taskpane/languages/zh-Hans.json";
import traditional from "../../src/taskpane/languages/zh-Hant.json";
import { describeInBrowser, openPreview, type Preview } from "../support/browser";

/** Text that sticks out of its own box, its drop-down list or the pane, with every folded section open. */
function cutOff({ pane }: Preview): Promise<string[]> {
  return pane.evaluate(() => {
    for (const details of document.querySelectorAll("details")) details.open = true;
    const edge = document.documentElement.clientWidth;
    const overflowing = [...document.querySelectorAll("button, label, summary, h2, p, dt, th")]
      .filter((box) => !box.closest(".visually-hidden"))
      .filter((box) => box.scrollWidth > box.clientWidth + 1 || box.getBoundingClientRect().right > edge);

    // A list clips its text without overflowing, but left to itself it is as wide as its longest choice.
    const clipping = [...document.querySelectorAll("select")].filter((list) => {
      const given = list.offsetWidth;
      list.style.width = "max-content";
      list.style.maxWidth = "none";
      const wanted = list.offsetWidth;
      list.removeAttribute("style");
      return wanted > given + 1;
    });
    const tooTall = [...document.querySelectorAll(".display, .main-controls button")].filter(
      (box) => box.scrollHeight > box.clientHeight + 1,
    );
    return [...overflowing, ...clipping, ...tooTall].map((element) => element.textContent);
  });
}

async function reopenIn(preview: Preview, locale: string): Promise<void> {
  await preview.until(() => preview.page.evaluate(() => window.preview.host.inFlight === 0));
  await preview.page.evaluate((locale) => window.preview.host.setConditions({ locale }), locale);
  await preview.reopenPane();
}

async function narrowest({ page }: Preview): Promise<void> {
  const edge = page.getByRole("separator", { name: "Width of the task pane" });
  while ((await edge.getAttribute("aria-valuenow")) !== "320") await edge.press("ArrowRight");
}

const LANGUAGES = [
  ["it-CH", "it", italian],
  ["fr-CA", "fr", french],
  ["ru-RU", "ru", russian],
  ["zh-CN", "zh-Hans", simplified],
  ["zh-HK", "zh-Hant", traditional],
] as const;

describeInBrowser("Languages", () => {
  test("one saved game goes from language to language, and the text fits a pane of 320 pixels", async () => {
    const preview = await openPreview({ play: "puzzle#7" });
    await preview.press("Play");
    await preview.press("Pause");
    const problems = [];

    for (const [locale, tag, words] of LANGUAGES) {
      await reopenIn(preview, locale);
      await narrowest(preview);
      const { pane } = preview;
      await preview.press(words.Resume);
      await preview.until(async () => (await preview.value("Puzzle", "C2")) === words.Moves);
      expect(await pane.locator("html").getAttribute("lang")).toBe(tag);

      for (const radio of await pane.getByRole("radio").all()) {
        await radio.check();
        await pane.locator(".main-controls .primary[aria-disabled=false]").waitFor();
        await pane
          .locator(".display")
          .getByText(await radio.locator("..").textContent(), { exact: true })
          .waitFor();
        await preview.page.waitForTimeout(300); // For the game's panel, if it has one.
        await pane.locator(".settings").waitFor({ state: "attached" });
        problems.push(...(await cutOff(preview)));
      }
      await pane.getByRole("radio", { name: words.Puzzle }).check();
      await pane.getByText(words["Your own picture"]).first().waitFor({ state: "attached" });

      await pane.getByRole("tab", { name: words.Options }).click();
      await pane.getByText(words["This translation is model-translated, and may have mistakes."]).waitFor();
      problems.push(...(await cutOff(preview)));
    }
    expect(problems).toEqual([]);
  }, 360_000);

  test("a language whose file does not arrive leaves a working pane in English", async () => {
    const preview = await openPreview({ play: "puzzle#7" });
    let withheld = 0;
    await preview.page.route("**/add-in/*.js", async (route) => {
      if (!(await (await route.fetch()).text()).includes(italian.Resume)) return route.fallback();
      withheld++;
      await route.fulfill({ contentType: "text/javascript", body: "" });
    });
    await reopenIn(preview, "it-IT");
    await preview.press("Play");
    expect(withheld).toBe(1);
    await preview.until(async () => (await preview.value("Puzzle", "C2")) === "Moves");
    expect(await preview.pane.locator("html").getAttribute("lang")).toBe("en");
  });
});
