import { invalid } from "../errors";
import type { CustomProperty, Name, Shape } from "../saved";
import type { Sheet } from "../sheet";
import type { Box } from "../store";
import type { Workbook } from "../workbook";

export interface Cells {
  readonly sheet: Sheet;
  readonly box: Box;
}

/** Where names live: a sheet, or without one the workbook. */
export interface Scope {
  readonly book: Workbook;
  readonly sheet?: Sheet;
}

export interface PlacedShape {
  readonly sheet: Sheet;
  readonly shape: Shape;
}

/** Each class of Office.js that the stand-in knows, and what one of its objects stands for. */
export interface Subjects {
  Workbook: Scope;
  WorkbookProtection: Scope;
  Application: Scope;
  Runtime: Scope;
  WorksheetCollection: Scope;
  Worksheet: { readonly sheet: Sheet };
  WorksheetProtection: { readonly sheet: Sheet };
  WorksheetFreezePanes: { readonly sheet: Sheet };
  WorksheetCustomPropertyCollection: { readonly sheet: Sheet };
  WorksheetCustomProperty: { readonly sheet: Sheet; readonly property: CustomProperty };
  NamedItemCollection: Scope;
  NamedItem: Scope & { readonly name: Name };
  Range: Cells;
  RangeAreas: { readonly sheet: Sheet; readonly boxes: readonly Box[] };
  RangeCollection: Subjects["RangeAreas"];
  RangeFormat: Cells;
  RangeFill: Cells;
  RangeFont: Cells;
  RangeBorderCollection: Cells;
  RangeBorder: Cells & { readonly side: string };
  ShapeCollection: { readonly sheet: Sheet };
  Shape: PlacedShape;
  ShapeFill: PlacedShape;
  ShapeLineFormat: PlacedShape;
}

export type KindName = keyof Subjects;

/** The host's side of one of the add-in's proxy objects. */
export class HostObject<Of extends KindName = KindName> {
  /** Set while the host keeps the object between batches. */
  referenceId?: string;

  constructor(
    readonly kind: Of,
    readonly subject: Subjects[Of],
  ) {}
}

/** A property, method or event, under its name in Office.js. */
export interface Member<Subject> {
  /** The ExcelApi set that brought it, and the one that let it be set if that came later. */
  readonly since: string;
  readonly setSince?: string;
  /** A property that can be loaded. */
  get?(this: void, subject: Subject): unknown;
  set?(this: void, subject: Subject, value: unknown): void;
  /** A property that leads to another object. */
  link?(this: void, subject: Subject): HostObject;
  /** A method. It gives a `HostObject`, null for a null object, a plain result or nothing. */
  call?(this: void, subject: Subject, ...parameters: unknown[]): unknown;
  /** An event, whose first handler is being added or whose last is being removed. */
  listen?(this: void, subject: Subject, on: boolean): void;
}

export type Members<Subject> = Readonly<Record<string, Member<Subject>>>;

export interface Kind<Subject> {
  readonly members: Members<Subject>;
  /** What lets Office.js find the object again in a later batch, through its collection's `getItem`. */
  identity?(this: void, subject: Subject): { Id: string } | { _Id: string };
  /** Makes it a collection. */
  items?(this: void, subject: Subject): HostObject[];
}

export type Kinds<Names extends KindName> = { readonly [Of in Names]: Kind<Subjects[Of]> };

export function object<Of extends KindName>(kind: Of, subject: Subjects[Of]): HostObject {
  return new HostObject(kind, subject);
}

export function range(sheet: Sheet, box: Box): HostObject {
  return object("Range", { sheet, box });
}

/** A member that leads to another view of the same subject, as a range does to its format. */
export function view<Of extends KindName>(since: string, kind: Of): Member<Subjects[Of]> {
  return { since, link: (subject) => object(kind, subject) };
}

/** Guards a change to a sheet's contents. */
export function writing<Subject extends { readonly sheet: Sheet }, Rest extends unknown[], Result>(
  change: (subject: Subject, ...rest: Rest) => Result,
): (subject: Subject, ...rest: Rest) => Result {
  return (subject, ...rest) => {
    subject.sheet.checkWritable();
    return change(subject, ...rest);
  };
}

/** A range that was passed as an argument. */
export function cellsOf(value: unknown): Cells {
  const isRange = value instanceof HostObject && value.kind === "Range";
  return isRange ? (value.subject as Cells) : invalid("Expected a range.");
}

export function remove<Item>(list: Item[], item: Item): void {
  if (list.includes(item)) list.splice(list.indexOf(item), 1);
}
