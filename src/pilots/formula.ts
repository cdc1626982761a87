import { type AstExpression, type Identifier, parse, tokenize } from "@borgar/fx";
import { type Message, Problem, say } from "../engine/message";
import { PURE_FUNCTIONS } from "./pure-functions";

/** Something in a formula that stands for cells: an address or a name, as it was written. */
export interface Reference {
  readonly text: string;
  readonly isName: boolean;
}

/** A formula cut up, so that its references can be exchanged. The other parts are text to keep. */
export type Part<Target = Reference> = string | Target;

type Node = AstExpression | Identifier | null;

/** The variables of LET and LAMBDA that are in force, by their lower case. */
type Scope = ReadonlyMap<string, Variable>;

interface Variable {
  called: boolean;
}

/** What is known of the piece of a formula that starts at some place. */
type Mark = { readonly end: number } & ({ readonly reference: Reference } | { readonly variable: Variable });

/**
 * Cuts a formula at its references. Throws a `Problem` that names the first thing which is not allowed. A
 * variable that is called gets an underscore after its name, or LET(WEBSERVICE, 1, WEBSERVICE(...)) might
 * reach Excel's own function.
 */
export function partsOf(formula: string): Part[] {
  const marks = new Map<number, Mark>();
  visit(treeOf(formula), new Map(), marks);

  const parts: Part[] = [];
  let done = 0;
  for (const [start, mark] of [...marks].sort(([one], [other]) => one - other)) {
    const text = formula.slice(start, mark.end);
    parts.push(formula.slice(done, start));
    if ("reference" in mark) parts.push(mark.reference);
    else parts.push(mark.variable.called && !text.endsWith("_") ? `${text}_` : text);
    done = mark.end;
  }
  return [...parts, formula.slice(done)];
}

function treeOf(formula: string): Node {
  const tokens = tokenize(formula, { withLocation: true, mergeRefs: true });
  const strange = tokens.find(({ type }) => type === "unknown");
  if (strange?.value.includes("|")) refuse(say("It links to another program (DDE)."));
  try {
    if (!strange) return parse(tokens);
  } catch {
    // The parser's own words are English, and speak of tokens.
  }
  return refuse(say("It is not a formula that can be read."));
}

function visit(node: Node, scope: Scope, marks: Map<number, Mark>): void {
  if (!node) return;
  const [start = 0, end = 0] = node.loc ?? [];
  const declare = (outer: Scope, { name, loc }: Identifier): Scope => {
    if (!/^[\p{L}_][\p{L}\d_.]*$/u.test(name)) refuse(say("“{name}” cannot be a variable.", { name }));
    const variable = { called: false };
    marks.set(loc?.[0] ?? 0, { end: loc?.[1] ?? 0, variable });
    return new Map(outer).set(name.toLowerCase(), variable);
  };

  switch (node.type) {
    case "Literal":
    case "ErrorLiteral":
    case "ArrayExpression": // The parser allows only literals in one.
      return;
    case "ReferenceIdentifier": {
      const variable = scope.get(node.value.toLowerCase());
      const reference = { text: node.value, isName: node.kind === "name" };
      marks.set(start, variable ? { end, variable } : { end, reference });
      return;
    }
    case "Identifier": {
      const variable = scope.get(node.name.toLowerCase());
      // With a variable called "left", LEFT(...) is still the function.
      if (PURE_FUNCTIONS.has(node.name.toUpperCase())) return;
      if (!variable) return refuse(say("It uses {name}, which an entry may not.", { name: node.name }));
      variable.called = true;
      marks.set(start, { end, variable });
      return;
    }
    case "LambdaExpression":
      return visit(node.body, node.params.reduce(declare, scope), marks);
    case "LetExpression": {
      let inner = scope;
      for (const { id, init } of node.declarations) {
        visit(init, inner, marks);
        inner = declare(inner, id);
      }
      return visit(node.body, inner, marks);
    }
    case "CallExpression":
      // Calling a cell is how macro sheets were run.
      if (!/Identifier|Lambda/.test(node.callee.type) || node.callee.type.startsWith("Reference"))
        refuse(say("It calls something that is not a function."));
      visit(node.callee, scope, marks);
      break;
    case "BinaryExpression":
      // In a league, the cells between two such ends would be another entry's.
      if (node.operator === ":") refuse(say("It builds a range with a colon. Write ranges as in G5:H9."));
      break;
    case "UnaryExpression":
      break;
  }
  for (const argument of node.arguments) visit(argument, scope, marks);
}

function refuse(reason: Message): never {
  throw new Problem(reason);
}
