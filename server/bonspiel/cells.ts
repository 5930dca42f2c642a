/** Pasted text as rows of cells, whichever program saved it. */
import { parse } from "csv-parse/sync";

export type Row = readonly string[];

/** With a row for each player, the largest event has so many. */
export const MOST_ROWS = 1100;
/** Some spreadsheets name their separator in a first line. */
const DECLARED = /^\ufeff?"?sep=(.)"?\r?\n/i;
/** Of a table in Markdown or plain text. */
const RULE = /^[-=:+| ]*[-=]{3}[-=:+| ]*$/;

export const filled = (row: Row): string[] => row.filter((cell) => cell !== "");

function split(text: string, delimiter: string, quote: string | false = '"'): Row[] {
  try {
    const rows = parse(text, {
      delimiter,
      quote,
      bom: true,
      record_delimiter: ["\r\n", "\n", "\r", "\u2028", "\u2029"],
      relax_column_count: true,
      relax_quotes: true,
      to: MOST_ROWS + 1,
    });
    return rows
      .map((row) => row.map((cell) => cell.replaceAll(/[\s\u200b]+/g, " ").trim()))
      .filter((row) => !RULE.test(row.join("")));
  } catch (error) {
    // A quote that is never closed was typed, and is part of a name.
    if (quote) return split(text, delimiter, false);
    throw error;
  }
}

/** Every row has several cells, apart from any title. */
function isEven(rows: readonly Row[]): boolean {
  const gap = rows.findIndex((row) => filled(row).length === 0);
  const titled = gap > 0 && rows.slice(0, gap).every((row) => filled(row).length === 1);
  return [rows, ...(titled ? [rows.slice(gap)] : [])].some((part) => {
    const body = part.filter((row) => filled(row).length > 0);
    return body.length > 0 && body.every((row) => row.length > 1);
  });
}

/** A comma or a semicolon can be part of a name, so it separates only in what is clearly a table. */
export function cellsIn(text: string, isHeading: (cell: string) => boolean): Row[] {
  const declared = DECLARED.exec(text);
  if (declared) return split(text.slice(declared[0].length), declared[1]!);
  const lines = split(text, "\t");
  if (lines.some((row) => filled(row).length > 1)) return lines;

  const oneLine = lines.flatMap(filled).length === 1;
  const headed = (rows: Row[]): boolean =>
    rows.some((row) => row.length > 1 && row.some(isHeading));
  for (const mark of [";", ",", "|"].filter((each) => text.includes(each))) {
    const rows = split(text, mark);
    // People put a space after a comma, and programs do not.
    const typed = mark === "," && !/,(?! )/.test(text);
    if (headed(rows) || (typed ? oneLine && rows.flat().length > 2 : isEven(rows))) return rows;
  }
  const aligned = split(text.replaceAll(/^ +| +$/gm, "").replaceAll(/ {2,}/g, "\t"), "\t");
  return headed(aligned) || (!oneLine && isEven(aligned)) ? aligned : lines;
}
