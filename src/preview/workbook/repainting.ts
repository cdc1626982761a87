import {
  IRenderManagerService,
  type ISetArrayFormulaDataMutationParams,
  SetArrayFormulaDataMutation,
  SheetsRenderService,
} from "@univerjs/preset-sheets-core";
import type { ICommandInfo } from "@univerjs/presets";
import type { Spreadsheet } from "./start-univer";

/**
 * Univer repaints the whole grid after any mutation, whichever sheet it concerns, and several times in each
 * calculation. Without a graphics card that takes longer than a frame. This keeps it to what can be seen.
 */
export function repaintOnlyWhatShows({ injector, commands, workbook, unitId }: Spreadsheet): void {
  // Univer asks with the id alone, while the mutation's listeners are running.
  const running = new Set<ICommandInfo>();
  commands.beforeCommandExecuted((command) => void running.add(command));
  commands.onCommandExecuted((command) => void running.delete(command));
  let spills = "";

  function shows({ id, params = {} }: ICommandInfo): boolean {
    const active = workbook.getActiveSheet(true)?.getSheetId() ?? "";
    if (id === SetArrayFormulaDataMutation.id) {
      const before = spills;
      spills = JSON.stringify(
        (params as ISetArrayFormulaDataMutationParams).arrayFormulaCellData[unitId]?.[active] ?? {},
      );
      return spills !== before;
    }
    // A formula's result reaches its cell by a mutation of its own.
    if (id.startsWith("formula.")) return false;
    const { subUnitId = active } = params as { subUnitId?: string };
    return subUnitId === active;
  }

  const service = injector.get(SheetsRenderService);
  const wouldRepaint = service.shouldAutomaticallyRenderMutation.bind(service);
  service.shouldAutomaticallyRenderMutation = (id) => {
    const command = [...running].filter((each) => each.id === id).at(-1);
    return wouldRepaint(id) && (!command || shows(command));
  };
}

/** Univer copies every gridline from a bitmap, which without a graphics card takes a third of a frame's time. */
export function strokeGridlines({ injector, unitId }: Spreadsheet): void {
  const grid = injector.get(IRenderManagerService).getRenderUnitById(unitId)?.mainComponent;
  const { _gridlineCache: bitmaps } = grid as { _gridlineCache?: object };
  if (bitmaps) Object.assign(bitmaps, { draw: (_: unknown, stroke: () => void) => stroke() });
}

/** What changes while painting is suspended is painted in the first frame after it. */
export function paintUnless({ injector, unitId }: Spreadsheet, isSuspended: () => boolean): void {
  const scene = injector.get(IRenderManagerService).getRenderUnitById(unitId)?.scene;
  if (!scene) throw new Error("Univer has not drawn the workbook.");
  const paint = scene.render.bind(scene);
  scene.render = (canvas) => void (isSuspended() || paint(canvas));
}
