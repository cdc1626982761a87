// A pane is about 36 characters wide, so code has to wrap. The editor and the listings do it alike.

/** A long chain such as `context.workbook.worksheets` may break before any of its dots. */
export const CHAIN_DOT = /\.(?=[a-z])/g;

/** Deeper than this, the rest of a line would have no room. */
const DEEPEST = 12;

/** The style that keeps the rest of a wrapped line to the right of its start. */
export function hangingIndent(line: string): string {
  const depth = Math.min(line.length - line.trimStart().length, DEEPEST);
  return `--hang: ${depth + 2}ch`;
}
