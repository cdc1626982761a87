import * as v from "valibot";
import { checksum } from "../engine/checksum";
import { type Message, Problem, say } from "../engine/message";
import type { Value } from "../engine/scene";

/** A name, and all that its owner put on the Pilot sheet, by address. Nothing may run before `checkEntry`. */
export interface Entry {
  readonly name: string;
  /** In English with commas, as Office.js gives them in every language. */
  readonly formulas: Readonly<Record<string, string>>;
  readonly constants: Readonly<Record<string, Value>>;
}

export const LONGEST_NAME = 40;
/** The whole of an entry's text, which so fits one cell. */
export const LONGEST_ENTRY = 32_000;

const Address = v.pipe(v.string(), v.regex(/^[A-Z]{1,3}[1-9]\d{0,6}$/));
const Stored = v.object({
  name: v.pipe(v.string(), v.maxLength(LONGEST_NAME)),
  formulas: v.record(Address, v.pipe(v.string(), v.startsWith("="))),
  constants: v.record(Address, v.union([v.string(), v.pipe(v.number(), v.finite())])),
});

/** What mail and chat programs put into a long word: line breaks, quoting marks and invisible characters. */
const WRAPPING = /[\s>=\p{Cf}]+/gu;
const START = "SheetArcadeEntry";
const REST = /^(\d+)\.(?:([\w-]+)\.(\d{10}))?/;

/** One word of letters, digits, dots and dashes, which no form, mail, cell or JSON string needs to escape. */
export function entryText({ name, formulas, constants }: Entry): string {
  const bytes = new TextEncoder().encode(JSON.stringify({ name, formulas, constants }));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const body = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  const text = `${START}1.${body}.${String(checksum(body)).padStart(10, "0")}`;
  if (text.length > LONGEST_ENTRY) throw new Problem(tooLong());
  return text;
}

/** An entry, or why what began like one cannot be read. */
export type Found = { readonly entry: Entry } | { readonly problem: Message };

/** Every entry anywhere in a text, such as a mail or a hand-in. */
export function findEntries(text: string): Found[] {
  return text
    .replace(WRAPPING, "")
    .split(START)
    .slice(1)
    .flatMap((rest) => {
      const [whole, version, body, check] = REST.exec(rest) ?? [];
      return whole === undefined ? [] : decode(version, body, check);
    });
}

/** The first entry in a text. Throws a `Problem` if there is none, or if it is damaged. */
export function parseEntry(text: string): Entry {
  const [found = { problem: NO_ENTRY }] = findEntries(text);
  if ("problem" in found) throw new Problem(found.problem);
  return found.entry;
}

export const NO_ENTRY = say("There is no entry in it. An entry starts with SheetArcadeEntry.");

function decode(version?: string, body?: string, check?: string): Found {
  if (version !== "1") return { problem: say("The entry was made by a newer Sheet Arcade.") };
  const damaged = { problem: say("The entry was cut short or changed on its way. Ask for a new copy.") };
  if (body === undefined) return damaged;
  if (body.length > LONGEST_ENTRY) return { problem: tooLong() };
  if (checksum(body) !== Number(check)) return damaged;
  try {
    const bytes = Uint8Array.from(atob(body.replaceAll("-", "+").replaceAll("_", "/")), (byte) =>
      byte.charCodeAt(0),
    );
    return { entry: v.parse(Stored, JSON.parse(new TextDecoder().decode(bytes))) };
  } catch {
    return damaged;
  }
}

function tooLong(): Message {
  return say("The entry is too large: as text it has more than {most} characters.", { most: LONGEST_ENTRY });
}
