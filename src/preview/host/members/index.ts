import { lacks, Refusal } from "../errors";
import type { Workbook } from "../workbook";
import { FORMAT } from "./format";
import type { HostObject, Kind, KindName, Kinds, Member } from "./kind";
import { NAMES } from "./names";
import { RANGE } from "./range";
import { SHAPES } from "./shapes";
import { WORKBOOK } from "./workbook";
import { WORKSHEET } from "./worksheet";
import { WORKSHEETS } from "./worksheets";

export const KINDS: Kinds<KindName> = {
  ...WORKBOOK,
  ...WORKSHEETS,
  ...WORKSHEET,
  ...NAMES,
  ...RANGE,
  ...FORMAT,
  ...SHAPES,
};

export type NamedMember = Member<unknown> & { readonly name: string };

/** Batches capitalise names, and loads ignore case. */
const BY_LOWER_CASE = new Map<string, NamedMember>(
  Object.entries(KINDS).flatMap(([kind, { members }]) =>
    Object.entries<Member<never>>(members).map(([name, member]) => [
      `${kind}.${name}`.toLowerCase(),
      { ...(member as Member<unknown>), name },
    ]),
  ),
);

export function kindOf(target: HostObject): Kind<unknown> {
  return KINDS[target.kind];
}

/** Such as "Range.select". */
export function fullNameOf(target: HostObject, name: string): string {
  return `${target.kind}.${name.charAt(0).toLowerCase()}${name.slice(1)}`;
}

/** Office.js leaves it to the host to refuse what its requirement set does not have. */
export function memberOf(book: Workbook, target: HostObject, name: string, setting = false): NamedMember {
  const fullName = fullNameOf(target, name);
  const member = BY_LOWER_CASE.get(fullName.toLowerCase()) ?? lacks(fullName);
  const since = (setting && member.setSince) || member.since;
  if (!book.supports(since)) throw new Refusal("ApiNotFound", `${fullName} needs ExcelApi ${since}.`);
  return member;
}
