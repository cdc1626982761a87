import { readFileSync } from "node:fs";
import path from "node:path";
import ts from "typescript";

const ROOT = path.resolve(__dirname, "../..");

export interface Said {
  /** Undefined where the text is not one literal, and so cannot be known without running the code. */
  readonly text: string | undefined;
  /** From the project's root, with forward slashes. */
  readonly file: string;
  readonly line: number;
}

/** Every call of `say` in `src`. */
export function everythingSaid(): Said[] {
  return ts.sys.readDirectory(path.join(ROOT, "src"), [".ts", ".tsx"]).flatMap((file) => {
    const name = path.relative(ROOT, file).replaceAll(path.sep, "/");
    return saidIn(name, readFileSync(file, "utf8"));
  });
}

export function saidIn(file: string, code: string): Said[] {
  const source = ts.createSourceFile(file, code, ts.ScriptTarget.Latest);
  const found: Said[] = [];
  const visit = (node: ts.Node): void => {
    if (ts.isCallExpression(node) && ts.isIdentifier(node.expression) && node.expression.text === "say") {
      const [first] = node.arguments;
      const text = first && ts.isStringLiteralLike(first) ? first.text : undefined;
      found.push({ text, file, line: source.getLineAndCharacterOfPosition(node.getStart(source)).line + 1 });
    }
    ts.forEachChild(node, visit);
  };
  visit(source);
  return found;
}
