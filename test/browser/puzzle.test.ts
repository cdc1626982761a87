import { describeInBrowser, openPreview } from "../support/browser";

describeInBrowser("Puzzle", () => {
  const tiles = async (preview) =>
    (await preview.values("Puzzle", "C5:E7"))
      .flat()
      .map((tile) => tile || "_")
      .join("");
  const shows = (preview, wanted) => preview.until(async () => (await tiles(preview)) === wanted);

  test("is played by mouse, keys and buttons, and the solver finishes it", async () => {
    const preview = await openPreview({ play: "puzzle" });
    await preview.pane.getByText("Your own board", { exact: true }).click();
    await preview.pane.getByLabel("Board as text").fill("1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 _");
    await preview.press("Use this text");
    await preview.alerts("parity");
    await preview.pane.getByLabel("Board as text").fill("4 1 3\n7 2 6\n5 8 _");
    await preview.press("Use this text");
    await shows(preview, "41372658_");

    await preview.clickCell("C7");
    await shows(preview, "413726_58");
    await preview.press("Undo");
    await shows(preview, "41372658_");
    await preview.page.keyboard.press("ArrowDown");
    await shows(preview, "41372_586");
    await preview.press("Hint");
    await preview.says("Hint: slide tile 6 up.");
    await preview.press("Solve");
    await shows(preview, "12345678_");
    await preview.says("Your moves: 10. Shortest possible: 8.");
  });

  test("a long search can be cancelled, and the next one works", async () => {
    // One of the boards that are furthest from the goal, at 80 moves.
    const preview = await openPreview({ play: "puzzle:board=0-12-9-13-15-11-10-14-3-7-2-5-4-8-6-1" });
    await preview.press("Play");
    await preview.press("Solve");
    await preview.says(/Looking for a solution of \d+ moves/);
    await preview.press("Cancel");
    await preview.until(async () => preview.page.workers().length === 0);
    expect(await preview.value("Puzzle", "C3")).toBe(0);

    await preview.press("Deal a random board");
    await preview.press("Hint");
    await preview.says(/Hint: slide tile/);
  });

  test("a picture file becomes a mosaic, and any other file is refused", async () => {
    const preview = await openPreview({ play: "puzzle:size=3" });
    const choose = (buffer) =>
      preview.pane
        .getByLabel("PNG or JPEG file")
        .setInputFiles({ name: "mine.jpg", mimeType: "image/jpeg", buffer });
    const address = await preview.page.evaluate(() => {
      const context = document.createElement("canvas").getContext("2d");
      context.fillStyle = "#FF0000";
      context.fillRect(0, 0, 150, 150);
      context.fillStyle = "#0000FF";
      context.fillRect(150, 0, 150, 150);
      return context.canvas.toDataURL("image/jpeg", 1);
    });
    const jpeg = Buffer.from(address.split(",")[1], "base64");

    await preview.pane.getByText("Your own picture", { exact: true }).click();
    await choose(Buffer.from("Dear all"));
    await preview.alerts("not a PNG or JPEG");
    await choose(jpeg.subarray(0, jpeg.indexOf(Buffer.from([0xff, 0xda]))));
    await preview.alerts("damaged");
    await choose(jpeg);
    await preview.until(async () => {
      const fills = (await preview.fills("Picture puzzle", "C5:AX52")).flat();
      return fills.includes("#FF0000") && fills.includes("#0000FF");
    });
  });
});
