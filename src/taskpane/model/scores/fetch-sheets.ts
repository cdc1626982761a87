import { Problem, say } from "../../../engine/message";
import type * as Sheets from "./sheets";

let sheets: typeof Sheets | undefined;

/** The code that reads and writes scores is no part of the first load. */
export async function fetchScoreSheets(): Promise<typeof Sheets> {
  return (sheets ??= await import("./sheets").catch(() => {
    throw new Problem(say("Part of Sheet Arcade could not be fetched. Check that its server is running."));
  }));
}
