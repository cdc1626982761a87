import * as v from "valibot";

// What the stand-in keeps beside the store. It is all plain data, so saving it is copying it.

const shape = v.object({
  id: v.string(),
  name: v.string(),
  geometry: v.string(),
  left: v.number(),
  top: v.number(),
  width: v.number(),
  height: v.number(),
  placement: v.picklist(["TwoCell", "OneCell", "Absolute"]),
  visible: v.boolean(),
  altText: v.string(),
  fill: v.nullable(v.string()),
  lineColour: v.string(),
  lineVisible: v.boolean(),
  lineWeight: v.number(),
});

const name = v.object({ name: v.string(), formula: v.string(), visible: v.boolean(), comment: v.string() });
const property = v.object({ key: v.string(), value: v.string() });
const protection = v.object({ on: v.boolean(), password: v.string() });

const sheetExtras = v.object({
  veryHidden: v.boolean(),
  protection,
  properties: v.array(property),
  names: v.array(name),
  /** From back to front. */
  shapes: v.array(shape),
});

const saved = v.object({
  version: v.literal(1),
  /** How many ids have been given out, so that none is given twice. */
  ids: v.number(),
  protection,
  names: v.array(name),
  /** By the store's key. */
  sheets: v.record(v.string(), sheetExtras),
});

/** Positions and sizes are in points. */
export type Shape = v.InferOutput<typeof shape>;
export type Name = v.InferOutput<typeof name>;
export type CustomProperty = v.InferOutput<typeof property>;
export type Protection = v.InferOutput<typeof protection>;
export type SheetExtras = v.InferOutput<typeof sheetExtras>;
export type Saved = v.InferOutput<typeof saved>;

/** A checked copy. Throws if the data is anything else. */
export function copyOfSaved(data: unknown): Saved {
  return v.parse(saved, data);
}

export function copyOfExtras(extras: SheetExtras): SheetExtras {
  return v.parse(sheetExtras, extras);
}

export function nothingSaved(): Saved {
  return { version: 1, ids: 0, protection: { on: false, password: "" }, names: [], sheets: {} };
}

export function noExtras(): SheetExtras {
  return {
    veryHidden: false,
    protection: { on: false, password: "" },
    properties: [],
    names: [],
    shapes: [],
  };
}
