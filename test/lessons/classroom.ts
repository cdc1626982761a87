import { inEnglish } from "../../src/engine/message";
import { Workbook } from "../../src/excel/workbook";
import { COURSE } from "../../src/lessons/course";
import { Desk } from "../../src/lessons/desk";
import { openStandIn, type StandIn } from "../support/stand-in";

export const lessonCalled = (id) => COURSE.find((lesson) => lesson.id === id);

export const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

export async function until(condition) {
  for (const deadline = Date.now() + 30_000; !condition(); await sleep(5)) {
    if (Date.now() > deadline) throw new Error(`Never came true: ${condition}`);
  }
}

/** Gives each test of the file an empty workbook behind the real Office.js, and desks that work on it. */
export function useClassroom() {
  let desks = [];
  let workbook;
  const classroom = {
    excel: undefined as StandIn,
    alerts: [],

    desk(id) {
      const sheets = {
        show: (plan) => workbook.show(plan),
        async nameOf(plan) {
          await workbook.sheets.provide([plan]);
          return workbook.sheets.find(plan).name;
        },
      };
      const report = (problem) => problem && classroom.alerts.push(inEnglish(problem));
      desks.push(new Desk(lessonCalled(id), { sheets, report, changed() {} }));
      return desks.at(-1);
    },

    /** Presses Run, and waits for the program to end. */
    async run(code, id = "fill") {
      const desk = classroom.desk(id);
      await desk.run(code);
      await until(() => desk.activity === "idle");
      return desk;
    },

    /** Presses Run and at once Check, and gives what the learner is told: an error if there is one. */
    async submit(id, code) {
      const desk = classroom.desk(id);
      await Promise.all([desk.run(code), desk.check(code)]);
      return desk.fault ? { ...desk.fault, passed: desk.verdict.passed } : desk.verdict;
    },
  };

  beforeAll(async () => {
    classroom.excel = await openStandIn();
  });
  beforeEach(async () => {
    await classroom.excel.reset();
    globalThis.window = classroom.excel.window;
    classroom.alerts = [];
    const timers = {
      now: () => performance.now(),
      after: (delay, run) => cancellable(setTimeout(run, delay)),
    };
    workbook = new Workbook(timers, inEnglish);
  });
  afterEach(async () => {
    await Promise.all(desks.map((desk) => desk.stop()));
    desks = [];
  });
  afterAll(() => classroom.excel.close());
  return classroom;
}

const cancellable = (timer) => () => clearTimeout(timer);
