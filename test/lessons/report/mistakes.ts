/** What each lesson's starter is told, in either dialect. */
export const STARTERS = {
  formulas: /F3 holds nothing.*Fill the formula down to the last game/,
  "clean-text": /capital|no-break space|more than one space|comma for the thousands/,
  "clean-dates": /the day and the month changed places/,
  duplicates: /Game G\d+ is still in rows \d+ and \d+/,
  table: /no table on the log's sheet/,
  "sort-and-filter": /Sort with the most points first|Add a second key/,
  totals: /You counted 20 of the 10,000 games/,
  lookup: /near miss|match exactly|not on the roster/,
  highlight: /references move from cell to cell/,
  validation: /Only some of C2:C100/,
  chart: /type is Line/,
  split: /should start with the log's six headings/,
  "weekly-report": /Rows of last week's table are still/,
};

/**
 * Each is the solution with one part replaced. It is tried in every dialect whose solution has that part:
 * [what, the part, its replacement, what the learner is told].
 */
export const MISTAKES = {
  formulas: [
    ["no dollars", "$I$1", "I1", /F3 holds.*The bonus is missing/],
    ["a fixed last row", "${last}", "20", /F21 holds nothing/],
    ["filling too far", "${last}", "60", /The list ends at row \d+, but F\d+ holds/],
    ["the bonus as a number", /first.setFormula\(.*\)/, 'first.setFormula("=E2+" + sheet.getRange("I1").getValue())', /must be a formula that refers to both/],
    ["values for formulas", /first.autoFill.*/, 'const all = sheet.getRange(`F2:F${last}`); $&; all.copyFrom(all, "Values");', /is right for now/, "office-js"],
  ],
  "clean-text": [
    ["plain spaces only", "/\\s+/", "/ +/", /no-break space|capital/],
    ["no trim", ".trim()", "", /space at one end/],
    ["parseInt", /Number\(text.*/, "parseInt(text);", /comma for the thousands/],
    ["digits left as text", /Number\((text.*)\);/, `"'" + $1;`, /still text, which SUM would skip/],
    ["cleaning the headings", "rows.slice(1)", "rows", /Leave the headings/],
    ["never writing back", /used.(values = rows|setValues\(rows\));/, "", /wrote nothing to the workbook/],
  ],
  "clean-dates": [
    ["the month first", "+c, +b, +a", "+c, +a, +b", /day and the month changed places/],
    ["months from 1", "month - 1", "month", /Yours is 202\d-\d\d-\d\d\./],
    ["milliseconds", " / 86400000", "", /Excel counts days/],
    ["a time zone", "25569", "25569 - 1 / 24", /The fraction is your time zone/],
    ["no format", /dates.(numberFormat|setNumberFormat).*/, "", /shows it as a bare number/],
  ],
  duplicates: [
    ["leaving out the id", "[0]", "[1, 2, 3, 4]", /is missing.*had an Id of its own/],
    ["counting columns from 1", "[0]", "[1]", /is missing from the log, and \d+ more/],
    ["one column of the log", "getUsedRange()", 'getRange("A1:A60")', /has .* where it should have/],
  ],
  table: [
    ["the late headings too", ".slice(1)", "", /headings were added as a game/],
    ["no headings", "(), true)", "(), false)", /headings have become a row/],
    ["only two late games", "slice(1)", "slice(1, 2)", /is missing from the table/],
    ["no totals", /table.(showTotals|setShowTotals).*/, "", /Now show its totals row/],
  ],
  "sort-and-filter": [
    ["the lowest first", "ascending: false", "ascending: true", /most points first/],
    ["one key", /.*key: 2.*/, "", /Add a second key/],
    ["no filter", /table.(columns|getColumnByName)[^;]*;/, "", /Now put a filter/],
    ["two games", "[game]", '["Snake", "Dodge"]', /the rows that show for/],
    ["sorting one column", /table.sort.apply[^;]*;/, 'sheet.getRange("E2:E20").sort.apply([{ key: 0 }]);', /keep every row whole/],
  ],
  totals: [
    ["the heading as a player", "rows.slice(1)", "rows", /That is the log's heading/],
    ["the lowest first", "b[1].points - a[1].points", "a[1].points - b[1].points", /Put the highest first/, "office-js"],
    ["a request for each player", "report.activate();", "for (const _ of [...standings, 1, 2]) report.getRange('A1').getValue();", /right, but it took \d+ requests/, "office-scripts"],
    ["a read for each row", "String(row[2])", "sheet.getRange('C2').getValue()", /limit of 100 requests/, "office-scripts"],
  ],
  lookup: [
    ["a near match", ",FALSE", "", /near miss|is on the roster/],
    ["no guests", /IFNA\((.*),"Guest"\)/, "$1", /holds “#N\/A”.*is not on the roster/],
    ["a range that slides", "A:B", "A2:B20", /holds “Guest”.*is on the roster.*stay put/],
  ],
  highlight: [
    ["greater than", ">=", ">", /To reach the mark is enough/],
    ["a column that moves", "$B2", "B2", /references move from cell to cell/],
    ["the mark as a number", /rule.getRule.*/, 'rule.getRule().setFormula("=$B2>=" + sheet.getRange("F1").getValue());', /I changed the mark.*refer to the cell/],
    ["the headings too", /`A2:C([^]*)\$B2/, "`A1:C$1$B1", /headings are filled too/],
    ["a range that stops short", "A2:C${last}", "A2:B${last}", /C2 is not filled.*range/],
    ["no fill", /rule.(format|getFormat).*/, "", /no rule with a formula and a fill/],
    ["no data bar", /sheet.getRange\(`B2[^;]*;/, "", /Now the data bar: B2/],
  ],
  validation: [
    ["decimals", "wholeNumber", "decimal", /I tried 12.5 in E\d+, and it was let in/],
    ["from 1", "formula1: 0", "formula1: 1", /I tried 0 .* turned away/],
    ["a limit that slides", "=$H$1", "=H1", /I tried .* turned away.*`\$`/],
    ["a list that slides", "source: names", "source: `='${ROSTER}'!A2:A20`", /in C\d+, and it was turned away.*`\$`/],
    ["only a warning", /(?<=style: .*)(?:(S)|s)top/, (_, capital) => (capital ? "Warning" : "warning"), /in the style Stop/],
    ["no message", /points.(errorAlert|setErrorAlert)[^;]*;/, "", /a message that says what is allowed/],
  ],
  chart: [
    ["the games too", "A1:B", "A1:C", /2 series/],
    ["no names", "A1:B", "B1:B", /No bar is labelled/],
    ["a fixed range", "${last}", "6", /5 bars for \d+ players/],
    ["no week", /\$\{week.*\}/, "", /should have “Week \d+” in it/],
    ["no axis title", /chart.(axes|getAxes)[^;]*;/, "", /Give the value axis a title/],
    ["a legend", /chart.(legend|getLegend).*/, "", /legend says nothing/],
    ["on the data", '"E3"', '"B3"', /covers the standings/],
  ],
  split: [
    ["no headings", "[headings, ...games.filter", "[...games.filter", /six headings/],
    ["everyone's games", "row[5] === team", "true", /does not belong there/],
    ["no date format", /range.getColumn.*/, "", /shows it as a bare number/],
    ["a sheet for the heading", "new Set(games", "new Set(rows", /“Cup log Team” is one too many/],
    ["one team", "Array.from(teams)", "Array.from(teams).slice(0, 1)", /added no sheet with/],
  ],
  "weekly-report": [
    ["repeats counted", " || seen.has(game.id)", "", /uploaded twice counts once/],
    ["both weeks", "game.date <= latest - 7 || ", "", /only the log's last seven days/],
    ["eight days", "<= latest", "< latest", /That is eight days/],
    ["names as they came", "cleanName(String(row[2]))", "String(row[2])", /Clean each name|played, but|the standings say/],
    ["charts left to pile up", /report.(charts.items|getCharts).*/, "", /again on top of it. There are 2 charts/],
    ["the old table left", /report.(tables.items|getTables).*\n.*/, "", /table/],
    ["changing the log", "report.activate();", 'sheet.getRange("A2:E2").clear();', /log must stay as it came/],
  ],
};
