import { describeInBrowser, openPreview, type Preview } from "../support/browser";

/** Every shape of Dodge shows its fill where the worksheet says that its middle is. */
async function expectShapesSeen(preview: Preview) {
  const shapes = await preview.shapes("Dodge");
  const corner = await preview.bounds("A1");
  const scale = (await preview.page.evaluate(() => window.preview.place().zoom)) / 0.75;
  const middles = shapes.map(({ left, top, width, height }) => ({
    x: corner.x + (left + width / 2) * scale,
    y: corner.y + (top + height / 2) * scale,
  }));
  expect(await preview.pixels(middles)).toEqual(shapes.map(({ fill }) => fill));
  // The arena's frame is painted by Univer, so it shows that the cells moved as far as the shapes.
  const { x, y, width, height } = await preview.bounds("B6");
  const [[frame]] = await preview.fills("Dodge", "B6");
  expect(await preview.pixels([{ x: x + width / 2, y: y + height / 2 }])).toEqual([frame]);
  return middles;
}

describeInBrowser("Games in the preview", () => {
  test("Dodge's shapes show over the arena, through scrolling and zoom", async () => {
    const preview = await openPreview({ play: "dodge:balls=1,speed=slow#1" });
    const { page } = preview;
    await preview.press("Play");
    await preview.until(async () => (await preview.shapes("Dodge")).length === 2);
    // A click in the sheet pauses the game, and does no harm if a stall on a busy machine already has.
    await preview.clickCell("Q1");
    await preview.pane.getByRole("button", { name: /^(Resume|Play)$/ }).waitFor();
    await preview.until(() => page.evaluate(() => window.preview.host.inFlight === 0));
    // How far the ball got depends on the machine, and at the arena's edge it would scroll out of sight.
    await page.evaluate(() => window.preview.host.user.dragShape("Dodge", "sa.B1", 100, 150));
    const [start] = await expectShapesSeen(preview);

    await page.mouse.move(start.x, start.y);
    await page.mouse.wheel(0, 60);
    await preview.until(() => page.evaluate(() => window.preview.place().scrollY > 0));
    const [scrolled] = await expectShapesSeen(preview);
    expect(scrolled.y).toBeLessThan(start.y - 20);

    await page.getByRole("button", { name: "Zoom in" }).click();
    await preview.until(() => page.evaluate(() => window.preview.place().zoom > 1));
    const [zoomed] = await expectShapesSeen(preview);
    expect(zoomed.x).toBeGreaterThan(scrolled.x + 20);
  });
});
