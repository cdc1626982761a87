import { createRequire } from "node:module";
import { join } from "node:path";
import type { CellValue, DefinedName } from "../../../src/preview/host";

/** A sheet as formulas see it. */
export interface FormulaSheet {
  readonly key: string;
  readonly name: string;
  readonly rows: number;
  readonly columns: number;
  value(row: number, column: number): CellValue | undefined;
}

export interface Formula {
  readonly text: string;
  readonly sheet: string;
  readonly row: number;
  readonly column: number;
}

const UNIT = "workbook";
const CELL_TYPES = { string: 1, number: 2, boolean: 3 };
let engine: ReturnType<typeof start> | undefined;

/**
 * Univer's parser and functions, the same as in the preview, without its asynchronous scheduling. They take
 * a second to load, so only a test that reads a formula's result pays for them. An array gives its first value.
 */
export function evaluate(
  formula: Formula,
  sheets: readonly FormulaSheet[],
  names: readonly DefinedName[],
): CellValue {
  const { core, lexer, builder, interpreter, data, runtime, definedNames } = (engine ??= start());
  const bySheet = (entry: (sheet: FormulaSheet) => unknown[]) => ({
    [UNIT]: Object.fromEntries(sheets.map(entry)),
  });
  data.registerSheetNameMap(bySheet(({ key, name }) => [name, key]));
  data.setSheetNameMap(bySheet(({ key, name }) => [key, name]));
  data.registerUnitData(
    bySheet(({ key, rows, columns, value }) => {
      const cellData = new core.ObjectMatrix();
      cellData.getValue = (row: number, column: number) => {
        const v = value(row, column);
        return v === undefined ? v : { v: typeof v === "boolean" ? Number(v) : v, t: CELL_TYPES[typeof v] };
      };
      return [key, { cellData, rowCount: rows, columnCount: columns, rowData: {}, columnData: {} }];
    }),
  );

  // Univer knows one name of each spelling, so it is told those that this sheet can see.
  const visible = [
    ...names.filter(({ sheet }) => !sheet),
    ...names.filter(({ sheet }) => sheet === formula.sheet),
  ];
  const entries = visible.map(({ name, formula }) => {
    const id = name.toLowerCase();
    return [id, { id, name, formulaOrRefString: formula.slice(1) }];
  });
  definedNames.removeUnitDefinedName(UNIT);
  definedNames.registerDefinedNames(UNIT, Object.fromEntries(entries));

  const home = sheets.find(({ key }) => key === formula.sheet)!;
  runtime.reset();
  runtime.setCurrent(formula.row, formula.column, home.rows, home.columns, formula.sheet, UNIT);
  data.setExecuteUnitId(UNIT);
  data.setExecuteSubUnitId(formula.sheet);
  const tree = lexer.treeBuilder(formula.text);
  if (typeof tree === "string") return tree;
  let result = interpreter.execute({ node: builder.parse(tree), refOffsetX: 0, refOffsetY: 0 });
  if (result.isReferenceObject() || result.isArray()) result = result.getFirstCell();
  return result.getValue();
}

function start() {
  const load = createRequire(join(process.cwd(), "package.json"));
  const core = load("@univerjs/core");
  const formulas = load("@univerjs/engine-formula");
  const univer = new core.Univer({ locale: "enUS", locales: { enUS: {} }, logLevel: core.LogLevel.SILENT });
  univer.registerPlugin(formulas.UniverFormulaEnginePlugin);
  univer.createUnit(core.UniverInstanceType.UNIVER_SHEET, { id: UNIT });
  const services = univer.__getInjector();
  return {
    core,
    lexer: services.get(formulas.Lexer),
    builder: services.get(formulas.AstTreeBuilder),
    interpreter: services.get(formulas.Interpreter),
    data: services.get(formulas.IFormulaCurrentConfigService),
    runtime: services.get(formulas.IFormulaRuntimeService),
    definedNames: services.get(formulas.IDefinedNamesService),
  };
}
