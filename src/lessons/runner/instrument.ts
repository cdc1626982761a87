import { parse, type AnyNode, type Node, type Program } from "acorn";
import { full } from "acorn-walk";

/** What instrumented code calls as it runs. It knows this object as `PROBE`. */
export interface Probe {
  /** Once set, the learner's functions return at once, whoever calls them. */
  readonly stopped: boolean;
  /** Comes before each statement and each turn of a loop. It throws to stop the code. */
  step(line: number): number;
  /** Told of each error that leaves a function, innermost first. */
  blame(error: unknown, line: number): void;
  /** Sees the `x` of each `x.add(…)`, which may be one of Excel's events. */
  notice<Target>(target: Target): Target;
}

export const PROBE = "$probe";

/** Code that JavaScript cannot read. */
export class Unreadable extends Error {
  constructor(
    message: string,
    readonly line: number,
    /** The text of that line. */
    readonly source = "",
  ) {
    super(message);
  }
}

const lineOf = (node: Node): number => node.loc?.start.line ?? 1;
const step = (node: Node): string => `$line = ${PROBE}.step(${lineOf(node)}); `;

// Each call of a function has its own $line, so an error gets the right line even after an await.
const OPEN = `{ if (${PROBE}.stopped) return; let $line; try { `;
const CLOSE = `\n} catch ($error) { ${PROBE}.blame($error, $line); throw $error; } }`;

/**
 * Turns the learner's code into the body of an async function that can be stopped and that knows its
 * line. Text is only ever added around the learner's own, so what runs is what the editor shows.
 */
export function instrument(code: string): string {
  const opening = new Map<number, string>();
  const closing = new Map<number, string>();
  // The walk meets children before their parents, so later text goes further out.
  const wrap = (node: Node, before: string, after = ""): void => {
    opening.set(node.start, before + (opening.get(node.start) ?? ""));
    closing.set(node.end, (closing.get(node.end) ?? "") + after);
  };

  full(read(code), (node: AnyNode) => {
    switch (node.type) {
      case "Program":
      case "BlockStatement":
        return node.body.forEach((statement) => wrap(statement, step(statement)));
      case "SwitchCase":
        return node.consequent.forEach((statement) => wrap(statement, step(statement)));
      case "WhileStatement":
      case "DoWhileStatement":
      case "ForStatement":
      case "ForInStatement":
      case "ForOfStatement":
        return wrap(node.body, `{ ${step(node)}`, " }");
      case "FunctionDeclaration":
      case "FunctionExpression":
      case "ArrowFunctionExpression":
        return wrap(node.body, OPEN + step(node) + (node.expression ? "return " : ""), CLOSE);
      case "MemberExpression": {
        const isAdd = node.property.type === "Identifier" && node.property.name === "add";
        // Brackets around part of an optional chain would change where it gives up.
        const isPlain = node.object.type !== "Super" && !code.slice(node.start, node.end).includes("?.");
        return isAdd && isPlain ? wrap(node.object, ` ${PROBE}.notice(`, ")") : undefined;
      }
      case "ImportDeclaration":
      case "ExportAllDeclaration":
      case "ExportDefaultDeclaration":
      case "ExportNamedDeclaration":
        throw new Unreadable("A lesson is one file, so it has no import or export", lineOf(node));
    }
  });

  let result = "";
  for (let at = 0; at <= code.length; at++) {
    result += (closing.get(at) ?? "") + (opening.get(at) ?? "") + code.charAt(at);
  }
  return `"use strict"; ${OPEN}${result}${CLOSE}`;
}

function read(code: string): Program {
  try {
    return parse(code, {
      ecmaVersion: "latest",
      sourceType: "module",
      allowReturnOutsideFunction: true,
      allowHashBang: false,
      preserveParens: true,
      locations: true,
    });
  } catch (error) {
    const { message, loc, pos } = error as SyntaxError & { loc?: { line: number }; pos?: number };
    if (pos !== undefined && pos >= code.trimEnd().length) {
      throw new Unreadable("The code ends too soon", code.trimEnd().split("\n").length);
    }
    const line = loc?.line ?? 1;
    throw new Unreadable(message.replace(/ \(\d+:\d+\)$/, ""), line, code.split("\n")[line - 1]);
  }
}
