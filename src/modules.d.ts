// What webpack lets the source import besides code.

declare module "*.css";

/** A file's text, unchanged. */
declare module "*?raw" {
  const text: string;
  export default text;
}
