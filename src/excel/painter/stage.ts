import { addressOf } from "../../engine/grid";
import type { Shape } from "../../engine/scene";
import type { ShapeChange } from "../../engine/screen";
import type { SheetPlan } from "../../engine/sheet-plan";
import { looksAlike } from "../../engine/shown";
import { rangeOf } from "../batches";
import type { ShapeLook, Stroke } from "./stroke";

/** Tells our shapes from any that the user draws on the sheet. It is sent with every move. */
const PREFIX = "sa.";

type StagePlan = NonNullable<SheetPlan["stage"]>;

/** The shapes on one sheet, and where the cells beneath them really are. */
export class Stage {
  /** A batch that adds shapes is unconfirmed. It may have stopped between making one and naming it. */
  adding = false;

  private place = { left: 0, top: 0, scaleX: 1, scaleY: 1 };
  private present: { id: string; name: string }[] = [];
  private users = new Set<string>();

  /** Excel rounds rows and columns to pixels, so only Excel can say where the stage lies. */
  inspect(sheet: Excel.Worksheet, { area, width, height }: StagePlan): () => void {
    const range = rangeOf(sheet, addressOf(area)).load("left,top,width,height");
    const shapes = sheet.shapes.load("items/id,items/name");
    return () => {
      this.place = {
        left: range.left,
        top: range.top,
        scaleX: range.width / width,
        scaleY: range.height / height,
      };
      this.present = shapes.items.map(({ id, name }) => ({ id, name }));
      if (this.adding) return;
      this.users = new Set(this.present.filter(({ name }) => !name.startsWith(PREFIX)).map(({ id }) => id));
    };
  }

  /** A repaint must follow `inspect`. It keeps one shape for each in the scene, and deletes our others. */
  strokes(changes: readonly ShapeChange[], repaint: boolean): Stroke[] {
    const wanted = new Set(changes.map(({ name }) => PREFIX + name));
    const kept = new Set<string>();
    const strays = (repaint ? this.present : []).filter(({ id, name }) => {
      if (!wanted.has(name) || kept.has(name)) return !this.users.has(id);
      kept.add(name);
      return false;
    });

    const strokes = changes.flatMap(({ name: own, from, to }): Stroke[] => {
      const name = PREFIX + own;
      if (!to) return [{ kind: "delete-shape", name }];
      const look = this.locate(to);
      if (!from && !kept.has(name)) return [{ kind: "add-shape", name, look }];
      if (!from || !looksAlike(from, to)) return [{ kind: "restyle-shape", name, look }];
      const before = this.locate(from);
      const left = look.left === before.left ? undefined : look.left;
      const top = look.top === before.top ? undefined : look.top;
      return left === undefined && top === undefined ? [] : [{ kind: "move-shape", name, left, top }];
    });
    this.adding ||= strokes.some(({ kind }) => kind === "add-shape");
    return [...strays.map(({ id }): Stroke => ({ kind: "delete-shape", name: id })), ...strokes];
  }

  /** Excel refuses a negative position and an empty size. A quarter of a point is finer than a pixel. */
  private locate({ outline, fill, line, ...shape }: Shape): ShapeLook {
    const { left, top, scaleX, scaleY } = this.place;
    const points = (value: number, least: number): number => Math.max(least, Math.round(value * 4) / 4);
    return {
      outline: outline as Excel.GeometricShapeType,
      fill,
      line,
      left: points(left + shape.left * scaleX, 0),
      top: points(top + shape.top * scaleY, 0),
      width: points(shape.width * scaleX, 1),
      height: points(shape.height * scaleY, 1),
    };
  }
}
