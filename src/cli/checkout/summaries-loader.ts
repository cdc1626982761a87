import { readDeclarations } from "./excel-declarations";

/** A webpack loader. The editor's explanations come from the installed declarations, with their licence. */
export default function summariesLoader(declarations: string): string {
  return JSON.stringify(readDeclarations(declarations).summaries);
}
