import type { Preview } from "../support/browser";

export const resize = (preview: Preview, width: number, height: number) =>
  preview.page.addStyleTag({
    content: `iframe { width: ${width}px !important; height: ${height}px !important; flex: none !important }`,
  });

export const tab = (preview: Preview, name: string) => preview.pane.getByRole("tab", { name }).click();

/** Waits until the session is in this phase. */
export const reaches = (preview: Preview, phase: string) =>
  preview.pane.locator(`.display[data-phase=${phase}]`).waitFor();

export async function choose(preview: Preview, name: string) {
  await preview.pane.getByRole("radio", { name }).check();
  await preview.pane.locator(".display").getByText(name, { exact: true }).waitFor();
  await preview.pane.locator(".main-controls .primary[aria-disabled=false]").waitFor();
}

export async function figure(preview: Preview, label: string) {
  return Number(await preview.pane.locator(`dt:text-is("${label}") + dd`).textContent());
}

/** Drops each piece of Blocks where it enters. Unlike a game that is ended early, that can set a record. */
export const dropUntilLost = (preview: Preview) =>
  preview.until(async () => {
    await preview.page.keyboard.press("Space");
    return preview.pane.locator("[data-ending]").count();
  });

/** The words that are split over two lines, in the text of what `selector` finds. */
export const wordsInPieces = (preview: Preview, selector: string) =>
  preview.pane.locator(selector).evaluate((element) => {
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    const found = [];
    while (walker.nextNode()) {
      const node = walker.currentNode;
      for (const { 0: word, index } of node.textContent.matchAll(/\w+/g)) {
        const range = new Range();
        range.setStart(node, index);
        range.setEnd(node, index + word.length);
        if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) found.push(word);
      }
    }
    return found;
  });
