import type { JSX } from "preact";
import { say, type Message, type Translate } from "../../engine/message";
import type { SheetPlan } from "../../engine/sheet-plan";
import type { PanelWorkbook } from "../panels/panel";

export interface LessonsProps {
  readonly t: Translate;
  /** The device's storage. */
  readonly storage: { read(key: string): string | undefined; write(key: string, text: string): void };
  readonly workbook: PanelWorkbook;
  /** Makes the sheet if it is missing, and gives the name on its tab. */
  readonly nameOf: (plan: SheetPlan) => Promise<string>;
  /** Shows an alert; undefined clears it. */
  readonly report: (problem: Message | undefined) => void;
}

export function Lessons({ t }: LessonsProps): JSX.Element {
  return <h2>{t(say("Lessons"))}</h2>;
}
