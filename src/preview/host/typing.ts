import { format, parseValue } from "numfmt";
import { invalid } from "./errors";
import type { CellValue, Content } from "./store";

const LONGEST_TEXT = 32_767;
const LONGEST_FORMULA = 8192;
const ERROR = /^#(N\/A|(NULL|DIV\/0|VALUE|REF|NUM|SPILL|CALC)!|NAME\?)$/;

/** What a cell holds after something is typed into it, and the number format that the typing implies. */
export type Typed = Content & { readonly numberFormat?: string };

/** Excel treats text that an add-in writes as if an American had typed it. */
export function asTyped(value: unknown, numberFormat: string | undefined): Typed {
  if (typeof value === "number" || typeof value === "boolean") return { value };
  if (typeof value !== "string") return invalid("A cell takes text, a number, true or false.");
  if (value.length > LONGEST_TEXT) invalid("A cell holds at most 32,767 characters.");
  if (value.startsWith("'")) return { value: value.slice(1) };
  if (numberFormat === "@" || !/\d|^[=+@-].|^\s*(true|false)\s*$/i.test(value)) return { value };
  if (value.startsWith("=")) return { value: "", formula: checkedFormula(value) };

  const parsed = parseValue(value.replace(/^(\d{4}-\d\d-\d\d)T(?=[\d:.]+$)/, "$1 "));
  if (parsed) {
    // Excel keeps 15 digits, which is how long numbers that were meant as text get spoilt.
    const kept = typeof parsed.v === "number" ? Number(parsed.v.toPrecision(15)) : parsed.v;
    return { value: kept, numberFormat: parsed.z };
  }
  return /^[+@-]/.test(value) && isWellFormed(`=${value}`) ? { value: "", formula: `=${value}` } : { value };
}

export function checkedFormula(formula: string): string {
  return isWellFormed(formula) ? formula : invalid(`${formula.slice(0, 60)} is not a formula.`);
}

export function typeOf(value: CellValue): string {
  if (typeof value !== "string") return typeof value === "number" ? "Double" : "Boolean";
  if (value === "") return "Empty";
  return ERROR.test(value) ? "Error" : "String";
}

export function shown(value: CellValue, numberFormat = "General"): string {
  return value === "" ? "" : format(numberFormat, value, { throws: false, nbsp: false });
}

/** Catches open quotes and brackets, a dangling operator, and the semicolons of other locales. */
function isWellFormed(formula: string): boolean {
  let bare = formula.replace(/"[^"]*"|'[^']*'|\{[^{}]*\}/g, "x");
  if (formula.length > LONGEST_FORMULA || /["';]|[-+*/^&=<>]\s*($|[),*/^&])/.test(bare)) return false;
  for (let before = ""; before !== bare;) {
    before = bare;
    bare = bare.replace(/\([^()]*\)/g, "x");
  }
  return !/[()]/.test(bare);
}
