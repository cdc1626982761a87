import { IMenuManagerService, type IMenuSchema, RibbonPosition } from "@univerjs/preset-sheets-core";
import type { Injector } from "@univerjs/presets";
import { distinctUntilChanged } from "rxjs";

export function arrangeToolbar(injector: Injector): void {
  const menus = injector.get(IMenuManagerService);
  const build = menus.getMenuByPositionKey.bind(menus);
  menus.getMenuByPositionKey = (position) => build(position).map(quieten);
  // Sort and Filter come first, or a narrow toolbar would fold them away.
  menus.mergeMenu({ [RibbonPosition.DATA]: { order: -1 } });
}

/** Univer renders its buttons again after every write to any cell, though nothing about them has changed. */
function quieten(menu: IMenuSchema): IMenuSchema {
  const { item, children } = menu;
  if (item?.value$) item.value$ = item.value$.pipe(distinctUntilChanged());
  if (item?.activated$) item.activated$ = item.activated$.pipe(distinctUntilChanged());
  children?.forEach(quieten);
  return menu;
}
