import type { Examiner } from "./examiner";

/** In all of a lesson's prose, what stands between backticks is shown as code. */
export interface Lesson {
  /** Drafts and progress are stored under it, so it must never change. */
  readonly id: string;
  readonly title: string;
  /** Paragraphs. */
  readonly explanation: readonly string[];
  /** The idea in a few lines of each language. */
  readonly example: { readonly script: string; readonly vba: string };
  readonly task: string;
  readonly hint: string;
  readonly starter: string;
  readonly solution: string;
  /** Code that prepares the wiped `sheet` before each run. It is text so that an export can carry it. */
  readonly setUp?: string;
  /** The code has a second sheet, named in RING. */
  readonly usesRing?: boolean;
  /** The program goes on until it is stopped, so its check starts it afresh and drives it. */
  readonly live?: boolean;
  /** The learner compares two runs, so the figures of the one before stay in view. */
  readonly timed?: boolean;
  /** Says what is still wrong, or nothing. It never sees the code. */
  check(examiner: Examiner): Promise<string | undefined>;
  /** Said when the check passes. */
  readonly praise: string;
}
