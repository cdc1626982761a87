import { describeInBrowser, openPreview } from "../support/browser";
import { choose, figure, reaches, resize } from "./pane-steps";

/** Counts the notes that the pane plays. */
function listenForNotes() {
  const { start } = OscillatorNode.prototype;
  window.notes = 0;
  OscillatorNode.prototype.start = function (when) {
    window.notes++;
    start.call(this, when);
  };
}

describeInBrowser("The pane", () => {
  test("plays today's challenge at 350 by 378 pixels with no scrolling, and with sound once asked", async () => {
    const options = { beforeLoad: listenForNotes, permissions: ["clipboard-read", "clipboard-write"] };
    const preview = await openPreview("", options);
    const { pane, page } = preview;
    const notes = () => pane.evaluate(() => window.notes);
    const play = pane.locator(".main-controls .primary");
    await resize(preview, 350, 378);
    await choose(preview, "Blocks");
    const place = await play.boundingBox();

    await preview.press("Start the challenge");
    await preview.says(/Get ready|Fit the falling|Excel is slow/);
    await preview.until(async () => (await page.keyboard.press("Space"), figure(preview, "Score")));
    await page.keyboard.press("Space");
    expect(await notes()).toBe(0);
    await preview.press("Sound");
    await preview.until(notes);
    const before = await notes();
    await page.keyboard.press("Escape");
    await reaches(preview, "over");
    expect(await notes()).toBeGreaterThan(before);

    const lowest = await pane.evaluate(() =>
      Math.max(
        ...[...document.querySelectorAll(".games input, .figures dd, .main-controls button")].map(
          (element) => element.getBoundingClientRect().bottom + scrollY,
        ),
      ),
    );
    expect(lowest).toBeLessThan(378);
    expect(await play.boundingBox()).toEqual(place);

<<<<<<< HEAD
      await tab(preview, "Scores");
      await preview.says("Blocks");
      await examine("Scores");
      await tab(preview, "Options");
      await preview.press("Check this Excel");
      await preview.says(/Checks passed: (\d+) of \1\./);
      await preview.press("Remove game sheets");
      await preview.says("Remove them too?");
      await examine("Options");
      expect(found).toEqual([]);

      await preview.press("Remove everything");
      await preview.says("The game sheets are gone.");
      expect(await preview.tabs()).toEqual(["Sheet1"]);
    },
  );

  test("shows Play at 320 by 380 pixels, and starts a game by keyboard alone", async () => {
    const preview = await openPreview();
    await shrink(preview);
    const play = preview.pane.getByRole("button", { name: "Play", exact: true });
    for (const game of ["Dodge", "Blocks", "Puzzle", "Snake"]) {
      await choose(preview, game);
      expect(await play.evaluate((button) => button.getBoundingClientRect().bottom + scrollY)).toBeLessThan(
        380,
      );
    }
    await preview.page.keyboard.press("Tab");
    await preview.page.keyboard.press("Enter");
    await preview.until(async () => (await preview.value("Snake", "C6")) !== "");
    expect(await preview.pane.getByRole("alert").textContent()).toBe("");
  });

  test("shows a player's name as text, and works with storage blocked", async () => {
    const beforeLoad = () => {
      if (window === window.top) return;
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("Denied", "SecurityError");
        },
      });
    };
    const preview = await openPreview({ play: "puzzle:board=1-2-3-4-5-6-7-0-8" }, { beforeLoad });
    await preview.press("Play");
    await preview.until(() => preview.value("Puzzle", "C5"));
    await preview.clickCell("E7");
    await preview.until(() => preview.value("Scores", "C2"));

    await preview.pane.getByLabel("Game code").fill("blocks");
    await preview.pane.getByLabel("Game code").press("Enter");
    await preview.press("Play");
    await preview.until(() => preview.value("Blocks", "A2"));
    const name = preview.pane.getByLabel("Your name");
    await preview.until(() => preview.page.keyboard.press("Space").then(() => name.count()));
    await name.fill("<b>=1+1</b>");
    await preview.press("Save name");
    await preview.until(async () => (await preview.value("Scores", "B3")) === "<b>=1+1</b>");
    await preview.says("· <b>=1+1</b>");
  });

  test("says when Excel is too old, and when it is not in Excel at all", async () => {
    const preview = await openPreview({ api: "1.11" });
    await preview.says("too old");
    await preview.page.goto(`${preview.url}add-in/taskpane.html`);
    await preview.page.getByText("not open in Excel").first().waitFor();
    expect(await preview.page.getByRole("button", { name: "Play" }).count()).toBe(0);
=======
    await preview.press("Copy my result");
    await preview.says("Copied");
    const lines = (await page.evaluate(() => navigator.clipboard.readText())).split("\n");
    expect(lines[1]).toContain(`Score: ${await figure(preview, "Score")}`);
    expect(lines[2]).toContain("Days in a row: 1");
    await preview.until(async () =>
      (await preview.value("Scores", "C2")).endsWith(lines[3].replace(/.*#/, "#")),
    );
    expect(await preview.accessibilityFaults()).toEqual([]);
>>>>>>> d6afc11 (Test the pane's journey, its steadiness, the challenge and the sounds)
  });
});
