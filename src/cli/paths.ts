import path from "node:path";

/** The package's folder. It is two above both src/cli and the bundle in dist/cli. */
export const ROOT = path.resolve(__dirname, "../..");

/** The built add-in: the pane, its icons and the manifest. The preview and the command lie inside it. */
export const DIST = path.join(ROOT, "dist");
export const PREVIEW = path.join(DIST, "preview");
