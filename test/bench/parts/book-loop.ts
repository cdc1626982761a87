const TICK = 100;
const OFFSETS = { su: [0, -1], giu: [0, 1], sx: [-1, 0], dx: [1, 0] };
const WORDS = { up: "su", down: "giu", left: "sx", right: "dx" };

/**
 * The book's loop moved to Office.js line by line: the sheets are its only memory, so it reads a cell
 * wherever the VBA does. It is spared food, and its waits count towards the tick, both in its favour.
 */
export function runBookLoop(time) {
  let [head, tail] = [8, 0];
  let key;
  let stopped = false;

  const tick = () =>
    Excel.run(async (context) => {
      const board = context.workbook.worksheets.getItem("Snake");
      const buffer = context.workbook.worksheets.getItem("Snake ring");
      if (key) board.getRange("E5").values = [[key]];
      key = undefined;
      const status = board.getRange("C6").load("values");
      const direction = board.getRange("E5").load("values");
      const bonus = board.getRange("AT4").load("values");
      const from = buffer.getRangeByIndexes(head, 0, 1, 2).load("values");
      await context.sync();
      if (status.values[0][0] !== "On") throw new Error("The game is off.");

      bonus.values = [[bonus.values[0][0] > 1 ? bonus.values[0][0] - 1 : ""]];
      const [column, row] = from.values[0].map((at, axis) => at + OFFSETS[direction.values[0][0]][axis]);
      head = (head + 1) % 1600;
      buffer.getRangeByIndexes(head, 0, 1, 2).values = [[column, row]];
      const ahead = board.getCell(row - 1, column - 1).format.fill.load("color");
      await context.sync();
      if (ahead.color === "#000000" || ahead.color === "#800000") throw new Error("The snake crashed.");

      ahead.color = "#800000";
      const last = buffer.getRangeByIndexes(tail, 0, 1, 2).load("values");
      await context.sync();

      board.getCell(last.values[0][1] - 1, last.values[0][0] - 1).format.fill.clear();
      tail = (tail + 1) % 1600;
      await context.sync();
    });

  void (async () => {
    while (!stopped) await Promise.all([tick(), new Promise((due) => time.after(TICK, due))]);
  })();
  return { press: (control) => (key = WORDS[control]), stop: () => (stopped = true) };
}
