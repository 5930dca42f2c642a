/** Team names as people have them: a column or a row of a spreadsheet, or a list with numbers or bullets. */
import { keyOf } from "../curling/names.ts";

/** "1.", "2)", "(3)", "#4", "5 -" and the like, or a bullet. "4 Seasons" and "2.5 Men" have none. */
const MARKER =
  /^(?:[(#]?\d{1,3}(?:\s*[):]|\.(?!\d)|\s+[-–—](?=\s))|#\d{1,3}\s|[-–—*]\s|[•·▪◦])\s*/u;
const HEADING = /^(teams?|team names?|names?|équipes?|noms?|nom d(e l)?['’]équipe):?$/;

/** A spreadsheet quotes a cell that has a quote in it. */
const unquoted = (cell: string): string =>
  /^"(?:[^"]|"")*"$/.test(cell) ? cell.slice(1, -1).replaceAll('""', '"') : cell;

const cellsOf = (line: string): string[] =>
  line
    .split("\t")
    .map((cell) => unquoted(cell.trim()).replaceAll(/\s+/g, " ").trim())
    .filter((cell) => keyOf(cell) !== "");

/** Of several columns, the names are the first that is more than a number or a bullet. */
const nameIn = (cells: string[]): string =>
  cells.find((cell) => !/^[\d#.)•*-]+$/.test(cell)) ?? cells[0]!;

export function namesIn(text: string): string[] {
  const rows = text
    .split(/[\n\r\u2028\u2029]/)
    .map(cellsOf)
    .filter((cells) => cells.length > 0);
  const lines = rows.length === 1 && nameIn(rows[0]!) === rows[0]![0] ? rows[0]! : rows.map(nameIn);
  const listed = lines.length > 1 && HEADING.test(keyOf(lines[0]!)) ? lines.slice(1) : lines;
  const counted = listed.length > 1 && listed.every((line, at) => line.startsWith(`${at + 1} `));
  return listed
    .map((line) => line.replace(counted && !MARKER.test(line) ? /^\d+ / : MARKER, ""))
    .filter((name) => name !== "");
}
