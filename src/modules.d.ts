// What webpack lets the source import besides code.

declare module "*.css";

/** A file's text, unchanged. */
declare module "*?raw" {
  const text: string;
  export default text;
}

/** From declarations, the first sentence on each of Excel's members, under "Class.member". */
declare module "*?summaries" {
  const summaries: Record<string, string>;
  export default summaries;
}
