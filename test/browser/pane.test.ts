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

    await preview.press("Copy my result");
    await preview.says("Copied");
    const lines = (await page.evaluate(() => navigator.clipboard.readText())).split("\n");
    expect(lines[1]).toContain(`Score: ${await figure(preview, "Score")}`);
    expect(lines[2]).toContain("Days in a row: 1");
    await preview.until(async () =>
      (await preview.value("Scores", "C2")).endsWith(lines[3].replace(/.*#/, "#")),
    );
    expect(await preview.accessibilityFaults()).toEqual([]);
  });
});
