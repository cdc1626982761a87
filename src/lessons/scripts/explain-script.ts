import { membersOf, nearest } from "../api/members";
import { routesOf } from "../api/routes";
import type { Diagnosis } from "../diagnosis";
import { explain } from "../runner/explain";
import type { Thrown } from "./messages";

/** The code of an error whose message is already written for the learner. */
export const EXPLAINED = "Explained";

const OUTSIDE = /'(fetch|document|window|localStorage|XMLHttpRequest|OfficeScript)' is not defined/;
const TIMERS = /'(setTimeout|setInterval)' is not defined/;

const OFFICE_ERRORS: Readonly<Record<string, string>> = {
  InvalidArgument:
    "Excel could not use a value that it was given. Check each address and colour, that no row or column is negative, and that a list for `setValues` has as many rows and columns as its range.",
  ItemNotFound: "Excel has nothing by that name.",
};

/** Puts what a script threw into plain words. */
export function explainThrown({ name, message, code, line }: Thrown): Diagnosis {
  if (code === EXPLAINED) return { text: message, line };
  if (name === undefined) return explain(message, line);
  const general = explain({ name, message, ...(code && { code }) }, line);
  const text = code ? OFFICE_ERRORS[code] : explainMessage(message);
  return text ? { ...general, text } : general;
}

function explainMessage(message: string): string | undefined {
  const [, outside] = OUTSIDE.exec(message) ?? [];
  if (outside) return `A script here reaches the workbook and nothing else, so it has no \`${outside}\`.`;
  if (TIMERS.test(message)) return "Office Scripts has no timers. A program that waits needs an add-in.";
  if (/'(Excel|context)' is not defined/.test(message)) {
    return "That belongs to Office.js. A script starts from `workbook`, and needs no `context`, `load` or `sync`.";
  }
  if (message.includes("of undefined")) {
    return "Something before a dot or a square bracket is `undefined`. That is also what a script gets for a sheet, table or used range that is not there.";
  }
}

/** Why `owner` has no member called `name`, and what was probably meant. */
export function explainLack(owner: string, name: string, names = [...routesOf(owner).keys()]): string {
  const lack = `\`${owner}.${name}\` is not part of Office Scripts as it runs here.`;
  if (/^(load|sync|context)$/.test(name))
    return `${lack} A script just reads: it needs no \`load\` or \`sync\`.`;
  const property = nearest(name, membersOf(owner).keys());
  const methods = [...routesOf(owner)]
    .filter(([, { member, action, single }]) => action !== "call" && !single && member.name === property)
    .map(([method]) => `\`${method}(${method.startsWith("set") ? "…" : ""})\``);
  if (methods.length > 0)
    return `${lack} A script has methods instead of properties: ${methods.join(" and ")}.`;
  const meant = nearest(name, names);
  return meant ? `${lack} The nearest is \`${meant}\`.` : lack;
}
