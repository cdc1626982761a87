import { IRenderManagerService, SheetSkeletonManagerService } from "@univerjs/preset-sheets-core";
import type { Spreadsheet } from "./start-univer";

const FONT = { least: 7, usual: 12 } as const;
/** A margin is a few thin lines; a board has more than this many. */
const FEW = 12;
const LINES_IN_SIGHT = 50;

/** Makes the letters and numbers of the headings small enough for a board of small cells to be read by them. */
export function fitHeadings({ api, injector, unitId }: Spreadsheet): void {
  const skeletons = injector
    .get(IRenderManagerService)
    .getRenderUnitById(unitId)
    ?.with(SheetSkeletonManagerService);
  skeletons?.currentSkeleton$.subscribe((current) => {
    const sheet = current?.skeleton.worksheet;
    if (!sheet) return;
    const workbook = api.getWorkbook(unitId);
    workbook?.customizeColumnHeader(style((column) => sheet.getColumnWidth(column) * 0.6));
    workbook?.customizeRowHeader(style((row) => sheet.getRowHeight(row) * 0.75));
  });
}

function style(fitting: (line: number) => number): { headerStyle: { fontSize: number; fontColor: string } } {
  const sizes = Array.from({ length: LINES_IN_SIGHT }, (_, line) => fitting(line)).sort((a, b) => a - b);
  const fontSize = Math.min(Math.max(Math.floor(sizes[FEW] ?? FONT.usual), FONT.least), FONT.usual);
  return { headerStyle: { fontSize, fontColor: "#525252" } };
}
