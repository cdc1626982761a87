import { parseReference } from "../addresses";
import { colour, flag, isAbsent, oneOf, sameName, text, whole } from "../arguments";
import { boxAt, LAST, WHOLE_SHEET } from "../boxes";
import { invalid, notFound } from "../errors";
import type { EventName } from "../events";
import type { CustomProperty } from "../saved";
import type { Sheet } from "../sheet";
import type { Box, SheetSettings } from "../store";
import { type HostObject, type Kinds, type Member, object, range, remove, view, writing } from "./kind";
import { cellsNamed } from "./names";
import { protect, unprotect } from "./workbook";

type OnSheet = { readonly sheet: Sheet };

export const WORKSHEET: Kinds<
  | "Worksheet"
  | "WorksheetProtection"
  | "WorksheetFreezePanes"
  | "WorksheetCustomPropertyCollection"
  | "WorksheetCustomProperty"
> = {
  Worksheet: {
    identity: ({ sheet }) => ({ Id: sheet.id }),
    members: {
      id: { since: "1.1", get: ({ sheet }) => sheet.id },
      name: {
        since: "1.1",
        get: ({ sheet }) => sheet.name,
        set({ sheet }, value) {
          sheet.book.checkStructure();
          sheet.book.rename(sheet, text(value), "add-in");
        },
      },
      position: {
        since: "1.1",
        get: ({ sheet }) => sheet.book.sheets().indexOf(sheet),
        set({ sheet }, value) {
          sheet.book.checkStructure();
          sheet.book.store.moveSheet(sheet.store, whole(value, 0, sheet.book.sheets().length - 1));
        },
      },
      visibility: {
        since: "1.1",
        setSince: "1.2",
        get({ sheet }) {
          if (!sheet.store.settings().hidden) return "Visible";
          return sheet.extras.veryHidden ? "VeryHidden" : "Hidden";
        },
        set({ sheet }, value) {
          sheet.book.checkStructure();
          sheet.book.setVisibility(sheet, oneOf(value, ["Visible", "Hidden", "VeryHidden"]));
        },
      },
      tabColor: {
        since: "1.7",
        get: ({ sheet }) => (sheet.store.settings().hidden ? null : sheet.store.settings().tabColour),
        set({ sheet }, value) {
          sheet.book.checkStructure();
          sheet.store.configure({ tabColour: value === "" ? "" : colour(value) });
        },
      },
      showGridlines: windowSwitch("gridlines"),
      showHeadings: windowSwitch("headings"),

      protection: view("1.2", "WorksheetProtection"),
      freezePanes: view("1.7", "WorksheetFreezePanes"),
      shapes: view("1.9", "ShapeCollection"),
      customProperties: view("1.12", "WorksheetCustomPropertyCollection"),
      names: {
        since: "1.4",
        link: ({ sheet }) => object("NamedItemCollection", { book: sheet.book, sheet }),
      },

      activate: {
        since: "1.1",
        call({ sheet }) {
          sheet.book.checkInFront("GeneralException");
          sheet.book.activate(sheet);
        },
      },
      delete: {
        since: "1.1",
        call({ sheet }) {
          sheet.book.checkStructure();
          sheet.book.checkInFront("InvalidSelection");
          sheet.book.delete(sheet, "add-in");
        },
      },
      copy: {
        since: "1.7",
        call({ sheet }, position) {
          sheet.book.checkStructure();
          oneOf(position ?? "None", ["End"], ["None", "Before", "After", "Beginning"]);
          return object("Worksheet", { sheet: sheet.book.add(undefined, "add-in", sheet) });
        },
      },
      calculate: { since: "1.6", call: ({ sheet }) => sheet.book.store.calculate() },
      getRange: { since: "1.1", call: ({ sheet }, address) => range(sheet, boxOf(sheet, address)) },
      getCell: {
        since: "1.1",
        call: ({ sheet }, row, column) => range(sheet, boxAt(whole(row), whole(column))),
      },
      getRangeByIndexes: {
        since: "1.7",
        call: ({ sheet }, row, column, rows, columns) =>
          range(sheet, boxAt(whole(row), whole(column), whole(rows), whole(columns))),
      },
      getUsedRange: {
        since: "1.1",
        call: ({ sheet }, valuesOnly) =>
          range(sheet, sheet.used(WHOLE_SHEET, valuesOnly === true) ?? boxAt(0, 0)),
      },
      getUsedRangeOrNullObject: {
        since: "1.4",
        call({ sheet }, valuesOnly) {
          const used = sheet.used(WHOLE_SHEET, valuesOnly === true);
          return used ? range(sheet, used) : null;
        },
      },

      onActivated: event("1.7", "onActivated"),
      onDeactivated: event("1.7", "onDeactivated"),
      onChanged: event("1.7", "onChanged"),
      onSelectionChanged: event("1.7", "onSelectionChanged"),
      onFormatChanged: event("1.9", "onFormatChanged"),
      onSingleClicked: event("1.10", "onSingleClicked"),
    },
  },

  WorksheetProtection: {
    members: {
      protected: { since: "1.2", get: ({ sheet }) => sheet.extras.protection.on },
      protect: {
        since: "1.2",
        call: ({ sheet }, options, password) =>
          protect(sheet.book, sheet.extras.protection, password, options),
      },
      unprotect: {
        since: "1.7",
        call: ({ sheet }, password) => unprotect(sheet.book, sheet.extras.protection, password),
      },
    },
  },

  WorksheetFreezePanes: {
    members: {
      freezeRows: {
        since: "1.7",
        call: ({ sheet }, rows) => setWindow(sheet, { frozenRows: whole(rows ?? 1, 0, LAST.rows) }),
      },
      unfreeze: { since: "1.7", call: ({ sheet }) => setWindow(sheet, { frozenRows: 0 }) },
    },
  },

  WorksheetCustomPropertyCollection: {
    items: ({ sheet }) => sheet.extras.properties.map((property) => propertyOf(sheet, property)),
    members: {
      add: {
        since: "1.12",
        call: writing(({ sheet }, key, value) => {
          const property = { key: text(key), value: text(value) };
          if (!property.key || property.key.length > 255) invalid("A key has from 1 to 255 characters.");
          const old = findProperty(sheet, key);
          if (!old) sheet.extras.properties.push(property);
          return propertyOf(sheet, Object.assign(old ?? property, property));
        }),
      },
      getCount: { since: "1.12", call: ({ sheet }) => sheet.extras.properties.length },
      getItem: {
        since: "1.12",
        call: ({ sheet }, key) => propertyOf(sheet, findProperty(sheet, key) ?? notFound("such property")),
      },
      getItemOrNullObject: {
        since: "1.12",
        call({ sheet }, key) {
          const property = findProperty(sheet, key);
          return property ? propertyOf(sheet, property) : null;
        },
      },
    },
  },

  WorksheetCustomProperty: {
    identity: ({ property }) => ({ _Id: property.key }),
    members: {
      key: { since: "1.12", get: ({ property }) => property.key },
      value: {
        since: "1.12",
        get: ({ property }) => property.value,
        set: writing(({ property }, value) => (property.value = text(value))),
      },
      delete: {
        since: "1.12",
        call: writing(({ sheet, property }) => remove(sheet.extras.properties, property)),
      },
    },
  },
};

/** An address or a name, which must be on this sheet. With neither, the whole sheet. */
export function boxOf(sheet: Sheet, address: unknown): Box {
  if (isAbsent(address)) return WHOLE_SHEET;
  const given = text(address);
  const reference = parseReference(given);
  if (reference && sameName(reference.sheet ?? sheet.name, sheet.name)) return reference.box;
  const named = cellsNamed(sheet, given);
  return named?.sheet === sheet
    ? named.box
    : invalid(`"${given.slice(0, 60)}" is not a range on ${sheet.name}.`);
}

/** These belong to the workbook's window, so they need it in front. */
function setWindow(sheet: Sheet, change: Partial<SheetSettings>): void {
  sheet.book.checkWritable();
  sheet.book.checkInFront("GeneralException");
  sheet.store.configure(change);
  const { book } = sheet;
  if (book.conditions.falseActivation && sheet !== book.active()) book.events.raise("onActivated", sheet.id);
}

function windowSwitch(key: "gridlines" | "headings"): Member<OnSheet> {
  return {
    since: "1.8",
    get: ({ sheet }) => sheet.store.settings()[key],
    set: ({ sheet }, value) => setWindow(sheet, { [key]: flag(value) }),
  };
}

function event(since: string, name: EventName): Member<OnSheet> {
  return { since, listen: ({ sheet }, on) => sheet.book.events.listen(name, sheet.id, on) };
}

function findProperty(sheet: Sheet, key: unknown): CustomProperty | undefined {
  return sheet.extras.properties.find((property) => sameName(property.key, text(key)));
}

function propertyOf(sheet: Sheet, property: CustomProperty): HostObject {
  return object("WorksheetCustomProperty", { sheet, property });
}
