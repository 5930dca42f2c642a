/** Team names as people have them: a column or a row of a spreadsheet, or a list with numbers or bullets. */
import { keyOf } from "../curling/names.ts";

/** "1.", "2)", "(3)", "#4", "5 -" and the like, or a bullet. "4 Seasons", "3:16" and "2.5 Men" have none. */
const MARKER =
  /^(?:[(#]?\d{1,3}(?:\s*\)|\s*:(?!\d)|\.(?!\d)|\s+[-–—](?=\s))|#\d{1,3}\s|[-–—*]\s|[•·▪◦])\s*/u;
const HEADING = /^(teams?|team names?|names?|équipes?|noms?|nom d(e l)?['’]équipe):?$/;

/** A spreadsheet quotes a cell that has a quote in it. */
const unquoted = (cell: string): string =>
  /^"(?:[^"]|"")*"$/.test(cell) ? cell.slice(1, -1).replaceAll('""', '"') : cell;

const cellsOf = (line: string): string[] =>
  line.split("\t").map((cell) => unquoted(cell.trim()).replaceAll(/\s+/g, " ").trim());

const isFilled = (cell: string): boolean => keyOf(cell) !== "";

/** Of several columns, the names are the first that is more than a number or a bullet. */
const nameIn = (cells: string[]): string =>
  cells.find((cell) => !/^[\d#.)•*-]+$/.test(cell)) ?? cells[0]!;

/** A table that has headings says which column it is. One about teams comes before one about names. */
function linesIn(table: string[][]): string[] {
  const [first = [], ...rest] = table;
  const headings = first.map(keyOf).filter((cell) => HEADING.test(cell));
  const heading = headings.find((cell) => /team|équipe/.test(cell)) ?? headings[0];
  if (heading && rest.length > 0)
    return rest.map((cells) => cells[first.map(keyOf).indexOf(heading)] ?? "").filter(isFilled);
  const rows = table.map((cells) => cells.filter(isFilled));
  if (rows.length !== 1 || nameIn(rows[0]!) !== rows[0]![0]) return rows.map(nameIn);
  return rows[0]!.slice(Number(rows[0]!.length > 1 && HEADING.test(keyOf(rows[0]![0]!))));
}

export function namesIn(text: string): string[] {
  const table = text.split(/[\n\r\u2028\u2029]/).map(cellsOf);
  const listed = linesIn(table.filter((cells) => cells.some(isFilled)));
  const counted = listed.length > 1 && listed.every((line, at) => line.startsWith(`${at + 1} `));
  return listed
    .map((line) => line.replace(counted && !MARKER.test(line) ? /^\d+ / : MARKER, ""))
    .filter((name) => name !== "");
}
