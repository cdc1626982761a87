import { parseDocument, parseFolderAddress, parsePort } from "../../src/cli/flags";

test("a port is a whole number up to 65535", () => {
  expect(["0", "3000", "65535"].map(parsePort)).toEqual([0, 3000, 65535]);
  for (const text of ["", "-1", "65536", "30.5", "0x10", "1e3", " 80"]) {
    expect(() => parsePort(text)).toThrow("whole number");
  }
});

test.each([
  ["https://school.example", "https://school.example/"],
  ["https://school.example/a/b/", "https://school.example/a/b/"],
  ['https://School.example:8443/year 9/"<b>"', "https://school.example:8443/year%209/%22%3Cb%3E%22/"],
])("the folder %s is %s", (text, address) => {
  expect(parseFolderAddress(text)).toBe(address);
});

test.each([
  ["http://school.example/", "https://"],
  ["school.example/arcade", "https://"],
  ["https://pupil:secret@school.example/", "password"],
  ["https://school.example/arcade/taskpane.html", "folder"],
  ["https://school.example/arcade/?", "folder"],
  ["https://school.example/#arcade", "folder"],
])("%s is no folder to host in", (text, reason) => {
  expect(() => parseFolderAddress(text)).toThrow(reason);
});

test("a workbook's address ends in a query, for the sideloading tool to add to", () => {
  expect(parseDocument("https://files.example/x/s!a?e=Bg")).toBe("https://files.example/x/s!a?e=Bg");
  expect(parseDocument("https://files.example/book.xlsx#top")).toBe("https://files.example/book.xlsx?web=1");
});
