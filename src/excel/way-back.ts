import type { Workbook } from "./workbook";

/** Notes which sheet is in front. The function that it gives brings that sheet back, if it is still to be seen. */
export async function wayBack({ sheets, batches }: Workbook): Promise<() => Promise<void>> {
  const { activeId } = await sheets.look();
  return async () => {
    const now = await sheets.look();
    if (now.activeId === activeId || !now.sheets.some(({ id, visible }) => id === activeId && visible))
      return;
    await batches.send(({ workbook }) => workbook.worksheets.getItem(activeId).activate());
  };
}
