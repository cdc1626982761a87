import type { ShapeLook, Stroke } from "./stroke";

/** A frame as it was painted, with the names that its sheets had. */
export type NamedPlan = readonly {
  readonly name: string;
  readonly strokes: readonly Stroke[];
  /** Leaves the sheet itself alone: its strokes go to a new copy of it, or become comments. */
  readonly instead?: "copy" | "comment";
}[];

/** The Office.js program that does what `drawStroke` does with this plan. A test holds the two together. */
export function programFor(plan: NamedPlan): string {
  const lines = plan.flatMap(({ name, strokes, instead }, index) => {
    const sheet = index === 0 ? "sheet" : `sheet${index + 1}`;
    const original = `context.workbook.worksheets.getItem(${literal(name)})`;
    const statements = [
      `const ${sheet} = ${original}${instead === "copy" ? '.copy("End")' : ""};`,
      ...strokes.flatMap((stroke) => statementsFor(sheet, stroke)),
    ];
    if (instead === "copy") return [...statements, `${sheet}.activate();`];
    return instead === "comment" ? statements.map((statement) => `// ${statement}`) : statements;
  });
  lines.push("await context.sync();");
  if (
    plan.some(({ strokes, instead }) => instead !== "comment" && strokes.some(({ kind }) => kind === "ask"))
  ) {
    lines.push("console.log(answer.values[0][0]);");
  }
  return `await Excel.run(async (context) => {\n${lines.map((line) => `  ${line}\n`).join("")}});`;
}

function statementsFor(sheet: string, stroke: Stroke): string[] {
  const range = "address" in stroke ? `${sheet}.getRange(${literal(stroke.address)}).untrack()` : "";
  const shape = "name" in stroke ? `${sheet}.shapes.getItem(${literal(stroke.name)})` : "";
  switch (stroke.kind) {
    case "clear":
      return [`${range}.format.fill.clear();`];
    case "fill":
      return [`${range}.format.fill.color = ${literal(stroke.colour)};`];
    case "cells":
      return [`${range}.setCellProperties([`, ...stroke.cells.map((row) => `  ${literal(row)},`), "]);"];
    case "values":
      return [`${range}.values = ${literal(stroke.values)};`];
    case "select":
      return [`${range}.select();`];
    case "ask":
      return [`${sheet}.calculate(false);`, `const answer = ${range}.load("values");`];
    case "add-shape":
      return withShape(`${sheet}.shapes.addGeometricShape(${literal(stroke.look.outline)})`, [
        ...assignments({ name: stroke.name }),
        ...dressing(stroke.look),
      ]);
    case "restyle-shape":
      return withShape(shape, [
        ...assignments({ geometricShapeType: stroke.look.outline }),
        ...dressing(stroke.look),
      ]);
    case "move-shape":
      return withShape(shape, assignments({ left: stroke.left, top: stroke.top }));
    case "delete-shape":
      return [`${shape}.delete();`];
  }
}

function withShape(shape: string, statements: string[]): string[] {
  return ["{", `  const shape = ${shape};`, ...statements.map((statement) => `  ${statement}`), "}"];
}

function dressing({ left, top, width, height, fill, line }: ShapeLook): string[] {
  return [
    ...assignments({ placement: "Absolute", left, top, width, height }),
    `shape.fill.setSolidColor(${literal(fill)});`,
    ...assignments({ "lineFormat.visible": line !== undefined, "lineFormat.color": line }),
  ];
}

function assignments(properties: Record<string, unknown>): string[] {
  return Object.entries(properties)
    .filter(([, value]) => value !== undefined)
    .map(([property, value]) => `shape.${property} = ${literal(value)};`);
}

/** JSON leaves two kinds of line break as they are, and either would end a comment. */
function literal(value: unknown): string {
  return JSON.stringify(value).replaceAll("\u2028", "\\u2028").replaceAll("\u2029", "\\u2029");
}
