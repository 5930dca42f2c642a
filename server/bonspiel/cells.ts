/** Pasted text as rows of cells, whichever program saved it. */
import { parse } from "csv-parse/sync";

export type Row = readonly string[];

/** Enough rows for the largest event, with a row for each player. */
export const MOST_ROWS = 1100;
/** The most that is read of a row and of a cell. Both are well past what an event can take. */
const MOST = { cells: 100, letters: 120 } as const;
/** How much of the text's start is used to choose the separator. */
const SAMPLE = { rows: 20, letters: 4000 } as const;
/** Some spreadsheets name their separator in a first line. */
const DECLARED = /^\ufeff?"?sep=([^"\r\n])"?\r?\n/i;

export const filled = (row: Row): string[] => row.filter((cell) => cell !== "");

/** Whether a row is a ruled line of a table in Markdown or plain text. */
const isRule = (row: Row): boolean =>
  row.every((cell) => /^[-=:+| ]*$/.test(cell)) && row.some((cell) => /[-=]{3}/.test(cell));

function split(text: string, delimiter: string, to: number, quote: string | false = '"'): Row[] {
  try {
    const rows = parse(text, {
      delimiter,
      quote,
      to,
      bom: true,
      record_delimiter: ["\r\n", "\n", "\r", "\u2028", "\u2029"],
      relax_column_count: true,
      relax_quotes: true,
    });
    const tidy = (cell: string): string =>
      cell
        .replaceAll(/[\s\u200b]+/g, " ")
        .trim()
        .slice(0, MOST.letters);
    return rows.map((row) => row.slice(0, MOST.cells).map(tidy)).filter((row) => !isRule(row));
  } catch (error) {
    // A quote that is never closed was typed, and is part of a name.
    if (quote) return split(text, delimiter, to, false);
    throw error;
  }
}

/** Whether every row has several cells, apart from any title. */
function isEven(rows: readonly Row[]): boolean {
  const gap = rows.findIndex((row) => filled(row).length === 0);
  const titled = gap > 0 && rows.slice(0, gap).every((row) => filled(row).length === 1);
  return [rows, ...(titled ? [rows.slice(gap)] : [])].some((part) => {
    const body = part.filter((row) => filled(row).length > 0);
    return body.length > 0 && body.every((row) => row.length > 1);
  });
}

const asTabs = (text: string): string => text.replaceAll(/ {2,}/g, "\t");

/** A comma or a semicolon can be part of a name, so it separates only in what is clearly a table. */
export function cellsIn(text: string, areHeadings: (row: Row) => boolean): Row[] {
  const whole = (delimiter: string, of = text): Row[] => split(of, delimiter, MOST_ROWS + 1);
  const declared = DECLARED.exec(text);
  if (declared) return whole(declared[1]!, text.slice(declared[0].length));

  const start = text.slice(0, SAMPLE.letters);
  const lines = split(start, "\t", SAMPLE.rows);
  if (lines.some((row) => filled(row).length > 1)) return whole("\t");
  const headed = (rows: Row[]): boolean => rows.some((row) => row.length > 1 && areHeadings(row));
  const bare = start.replaceAll(/\([^()]*\)/g, "");
  for (const mark of [";", ",", "|"].filter((each) => bare.includes(each))) {
    const rows = split(start, mark, SAMPLE.rows);
    // People put a space after a comma, and programs do not.
    const typed =
      mark !== "|" &&
      bare
        .split(mark)
        .slice(1)
        .every((after) => /^(\s|$)/.test(after));
    const listed = rows.map(filled).every(({ length }) => length === 0 || length > 2);
    if (headed(rows) || (typed ? listed : isEven(rows))) return whole(mark);
  }
  return headed(split(asTabs(start), "\t", SAMPLE.rows)) ? whole("\t", asTabs(text)) : whole("\t");
}
