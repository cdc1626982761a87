import { describeInBrowser, openPreview } from "../support/browser";

const THEMES = [
  ["light", { theme: "white" }, {}],
  ["dark", { theme: "black" }, {}],
  ["high contrast", {}, { forcedColors: "active", colorScheme: "dark" }],
];

describeInBrowser("The pane", () => {
  const tab = (preview, name) => preview.pane.getByRole("tab", { name }).click();
  const choose = async (preview, name) => {
    await preview.pane.getByRole("radio", { name }).check();
    await preview.pane.locator(".main-controls .primary[aria-disabled=false]").waitFor();
  };
  const shrink = (preview) =>
    preview.page.addStyleTag({
      content: "iframe { width: 320px !important; height: 380px !important; flex: none !important }",
    });

  test.each(THEMES)(
    "gives axe nothing to find, and never scrolls sideways, in %s",
    async (_, query, options) => {
      const preview = await openPreview({ play: "snake:pilot=formula,speed=2000", ...query }, options);
      await shrink(preview);
      const found = [];
      const examine = async (view) => {
        await preview.pane.evaluate(async () => {
          for (const details of document.querySelectorAll("details")) details.open = true;
          await new Promise((done) => setTimeout(done, 300));
        });
        const problems = await preview.accessibilityFaults();
        found.push(...problems.map((problem) => `${view}: ${problem}`));
      };

      for (const game of ["Snake", "Puzzle", "Dodge", "Blocks"]) {
        await choose(preview, game);
        await examine(game);
        await preview.press("Play");
        await preview.press("Pause");
        await preview.says("Paused.");
        await examine(`${game}, paused`);
      }
      await preview.press("Resume");
      await preview.page.keyboard.press("Space");
      await preview.until(
        async () =>
          /Score[1-9]/.test(await preview.pane.locator(".figures").textContent()) ||
          void (await preview.page.keyboard.press("Space")),
      );
      await preview.page.keyboard.press("Escape");
      await preview.says("A new record!");
      await preview.pane.getByLabel("Game code").fill("chess");
      await preview.pane.getByLabel("Game code").press("Enter");
      await preview.says("There is no game “chess”");
      await examine("a record and an alert");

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
  });
});
