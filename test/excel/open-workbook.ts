import { inEnglish } from "../../src/engine/message";
import { Workbook } from "../../src/excel/workbook";
import { VirtualTime } from "../support/virtual-time";

/** The add-in's side of an empty workbook, with no game, in virtual time. */
export async function openWorkbook(excel, conditions = {}) {
  const time = new VirtualTime();
  await excel.reset({ conditions, setTimer: (run, milliseconds) => time.after(milliseconds, run) });
  return { workbook: new Workbook(time, inEnglish), time, finish: (work) => time.finish(work) };
}
