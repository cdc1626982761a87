import type { JSX } from "preact";
import { say, type Translate } from "../../engine/message";
import { LEAST_API } from "../../excel/office";

const REASONS = {
  none: say("This page is an Excel add-in, and it is not open in Excel."),
  "too-old": say(
    "This Excel is too old. Sheet Arcade needs ExcelApi {version}: Excel 2021 or later, Microsoft 365, or Excel on the web.",
    { version: LEAST_API },
  ),
};

export function NoExcel({ kind, t }: { kind: keyof typeof REASONS; t: Translate }): JSX.Element {
  return (
    <main class="stack page">
      <h1>Sheet Arcade</h1>
      <p role="alert">{t(REASONS[kind])}</p>
      <a href="index.html">{t(say("How to add Sheet Arcade to Excel"))}</a>
    </main>
  );
}
