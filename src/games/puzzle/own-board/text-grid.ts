import { isTileOrGap } from "./check";
import { type Grid, hasWords } from "./find";

/** Between two of these, nothing at all is the gap. Spaces cannot say that so plainly. */
const SEPARATOR = /[,;\t|/]/;

/** Text as rows of entries, whichever separators it uses. */
export function textGrid(text: string): Grid {
  const lines = text
    .normalize("NFKC")
    .replace(/[\])}]\s*,?\s*[[({]/g, "\n")
    .replace(/["'“”[\](){}\uFEFF]/g, "")
    .split(/\r\n?|\n/)
    .map((line) => line.replace(/^\p{L}[^,;\t]*[:=] *(?=[^:=]*\d\D+\d)/u, ""))
    .filter((line) => !/^[\s|+:=-]{5,}$/.test(line))
    .flatMap(splitRows);
  const grid = lines.map(splitEntries);
  return grid.map((entries, row) => {
    const line = lines[row]!;
    if (SEPARATOR.test(line) || hasWords(entries)) return entries;
    const fullLines = lines.filter(
      (_, other) => grid[other]!.length === entries.length + 1 && !hasWords(grid[other]!),
    );
    const isOnlyRow =
      fullLines.length === 0 && Number.isInteger(Math.sqrt(entries.length + 1)) && entries.length > 3;
    if (fullLines.length < entries.length && !isOnlyRow) return entries;
    const gap = gapByAlignment(line, fullLines) ?? gapByWideSpace(line);
    return gap === undefined ? entries : [...entries.slice(0, gap), "", ...entries.slice(gap)];
  });
}

/** In "1 2 3/4 5 6/7 8 0" a slash ends a row. In "1/2/3" it does not, as no part holds several entries. */
function splitRows(line: string): string[] {
  for (const separator of ["/", ";", "|", ","]) {
    const parts = line.split(separator).map((part) => part.replace(/^ | $/g, ""));
    const areRows = parts.filter((part) => splitEntries(part).filter(Boolean).length >= 3).length >= 2;
    if (areRows && !hasWords(splitEntries(line))) return parts;
  }
  return [line];
}

function splitEntries(line: string): string[] {
  // Where semicolons or tabs part the entries, a comma may be a decimal comma.
  const fields = line.split(/[;\t]/).map((field) => field.trim());
  if (fields.length > 2 && fields.every(isTileOrGap)) return fields;
  return line.split(SEPARATOR).flatMap((field) => field.trim().split(/\s+/));
}

/** If the full rows line up, on the left or on the right, the gap is the column that this row skips. */
function gapByAlignment(line: string, fullLines: readonly string[]): number | undefined {
  for (const edge of [/\b\w/g, /\w\b/g]) {
    const edges = (text: string): number[] => [...text.matchAll(edge)].map(({ index }) => index);
    const columns = edges(fullLines[0] ?? "");
    const skipped = columns.filter((column) => !edges(line).includes(column));
    if (skipped.length === 1 && fullLines.every((other) => edges(other).join() === columns.join())) {
      return columns.indexOf(skipped[0]!);
    }
  }
  return undefined;
}

/** Otherwise it is where the spacing is wider than anywhere else. */
function gapByWideSpace(line: string): number | undefined {
  const widths = [...` ${line}`.matchAll(/\s+(?=\S)/g)].map(([spaces]) => spaces.length);
  const widest = Math.max(...widths);
  return widths.indexOf(widest) === widths.lastIndexOf(widest) ? widths.indexOf(widest) : undefined;
}
