import { addressOf, area, cellAt, indexOf } from "../../../src/engine/grid";
import { inEnglish } from "../../../src/engine/message";
import { completeSettings } from "../../../src/engine/settings";
import { snake } from "../../../src/games/snake";
import { addressOfSquare, FIELD, SIDE } from "../../../src/games/snake/field";
import { paintedSheet } from "../../../src/games/snake/panel/painted-sheet";
import { bodyOf } from "../../../src/games/snake/ring";
import type { Settings } from "../../../src/games/snake/settings";
import { headOf, type State } from "../../../src/games/snake/state";
import { PILOT_CONTENTS } from "../../../src/pilots/pilot-legend";
import { PILOT_SHEET } from "../../../src/pilots/pilot-sheet";

export const LOOK = { cellSize: 12, colourBlind: false };

export const squareAt = (address) => indexOf(FIELD, area(address));

export const settingsWith = (given) => completeSettings(snake.settings, given) as Settings;

export function cellsOf(address) {
  const within = typeof address === "string" ? area(address) : address;
  return Array.from({ length: within.rows * within.columns }, (_, index) => cellAt(within, index));
}

/** A way to steer that visits every square of an open field: to and fro along the rows, and back down column D. */
export function tour(head) {
  const [row, column] = [Math.floor(head / SIDE), head % SIDE];
  if (column === 0) return row < SIDE - 1 ? "down" : "right";
  if (row % 2 === 1) return column < SIDE - 1 ? "right" : "up";
  return row === 0 || column > 1 ? "left" : "up";
}

/** Snake on sheets of paper: the game's pure functions, with its scenes kept as cells that can be read back. */
export class Table {
  state: State;
  readonly settings: Settings;
  readonly cells = new Map();

  constructor(
    given = {},
    readonly seed = 1,
    public look = LOOK,
  ) {
    this.settings = settingsWith(given);
    const plans = [...snake.sheets(this.settings, look), paintedSheet(this.settings.level, look)];
    for (const { role, contents = role === PILOT_SHEET.role ? PILOT_CONTENTS : undefined } of plans) {
      for (const patch of contents?.patches ?? []) this.put({ ...patch, sheet: role });
      for (const { area, formulas } of contents?.formulas ?? [])
        this.set(role, "formulas", area, formulas[0]);
    }
  }

  start() {
    this.state = snake.start(this.settings, this.seed, this.read("start"));
    return this.draw();
  }

  draw(paused = false) {
    for (const patch of snake.draw(this.state, this.look, { paused }).patches) this.put(patch);
    return this;
  }

  send(input) {
    this.state = snake.step(this.state, input);
    return this;
  }

  press(...controls) {
    for (const control of controls) this.send({ kind: "press", control });
    return this;
  }

  tick(times = 1) {
    for (let count = 0; count < times; count++) this.send({ kind: "tick" });
    return this;
  }

  /** Goes on round the whole field for as long as `goOn` says. */
  tourWhile(goOn) {
    while (!this.state.outcome && goOn(this.state)) this.press(tour(headOf(this.state))).tick();
    return this;
  }

  paintLevel(address, fill) {
    return this.set(snake.reads(this.settings, "start").level.sheet, "fills", address, fill);
  }

  /** Pauses, fills the cells of each address, and resumes. */
  paintBoard(fills) {
    this.draw(true);
    for (const [address, fill] of Object.entries(fills)) this.set("snake.board", "fills", address, fill);
    this.state = snake.resume(this.state, this.read("resume"));
    return this.draw();
  }

  /** The state that a pane opened now would find. `spoil` may change the save and the readings first. */
  reopened(spoil = (saved, readings) => [saved, readings], paused = true) {
    const [saved, readings] = spoil(
      JSON.parse(JSON.stringify(snake.save(this.state, paused))),
      this.read("restore"),
    );
    return snake.restore(this.settings, this.seed, saved, readings);
  }

  get head() {
    return addressOfSquare(headOf(this.state));
  }
  get body() {
    return bodyOf(this.state.ring).map(addressOfSquare);
  }
  get food() {
    return this.state.food.map(addressOfSquare);
  }
  get status() {
    return snake.status(this.state);
  }
  get notice() {
    return this.status.notice && inEnglish(this.status.notice);
  }
  get cause() {
    return this.status.outcome && inEnglish(this.status.outcome.cause);
  }

  value(address, sheet = "snake.board") {
    return this.get(sheet, "values", area(address));
  }

  fill(address) {
    return this.get("snake.board", "fills", area(address));
  }

  /** The field's cells that have this fill, in reading order. */
  filled(fill) {
    return cellsOf(FIELD)
      .filter((cell) => this.get("snake.board", "fills", cell) === fill)
      .map(addressOf);
  }

  set(sheet, layer, address, content) {
    for (const { row, column } of cellsOf(address)) this.layer(sheet, layer).set(row * 100 + column, content);
    return this;
  }

  read(moment) {
    const entries = Object.entries(snake.reads(this.settings, moment)).map(([key, { sheet, area, what }]) => {
      const list = (layer) =>
        what.includes(layer) ? cellsOf(area).map((cell) => this.get(sheet, layer, cell)) : [];
      return [key, { fills: list("fills"), values: list("values"), formulas: list("formulas") }];
    });
    return Object.fromEntries(entries);
  }

  private get(sheet, layer, { row, column }) {
    return this.layer(sheet, layer).get(row * 100 + column) ?? (layer === "fills" ? null : "");
  }

  private put(patch) {
    for (const name of ["fills", "values"]) {
      const layer = this.layer(patch.sheet, name);
      patch[name]?.forEach((content, index) => {
        const { row, column } = cellAt(patch.area, index);
        layer.set(row * 100 + column, content?.text ? inEnglish(content) : content);
      });
    }
  }

  private layer(sheet, name) {
    const key = `${sheet} ${name}`;
    if (!this.cells.has(key)) this.cells.set(key, new Map());
    return this.cells.get(key);
  }
}

export const started = (given = {}, seed = 1) => new Table({ level: "open", ...given }, seed).start();
