/** Teams' names as people have them: a table, a row, a column, or a list with numbers or bullets. */
import { keyOf } from "../../shared/curling/names.ts";
import { Refused } from "../../shared/problems.ts";
import type { TeamList } from "../../shared/protocol/events.ts";
import { cellsIn, filled, MOST_ROWS, type Row } from "./cells.ts";

/** "1.", "2)", "(3)", "#4", "5 -" and the like, or a bullet. "4 Seasons", "3:16" and "2.5 Men" have none. */
const MARKER =
  /^(?:[(#]?\d{1,3}(?:\s*\)|\s*:(?!\d)|\.(?!\d)|\s+[-–—](?=\s))|#\d{1,3}\s|[-–—*]\s|[•·▪◦])\s*/u;

/** The headings that mean a column of teams, the surest first. */
const TEAM_HEADINGS = [
  /^(teams?|[ée]quipes?)$/,
  /^(what is |what s )?(your |the )?(team|rink)s? (s )?names?$/,
  /^names? of (the |your )?(team|rink)s?$/,
  /^(quel est le )?noms? (d|de l|des|de votre) [ée]quipes?$/,
  /^(rinks?|entry|entries|entrants?)$/,
  /^(names?|noms?)$/,
];
const OTHER_HEADING =
  /^(skip|lead|second|third|vice|captain|capitaine|(player|member|joueur|membre)s?( \d)?|club|contact|e ?mail|courriel|phone|téléphone|paid|fee|payé|frais|notes?|no|number|seed)$/;
const TOTAL = /^((grand |sub ?|sous )?(totals?|totaux)( général)?|sum|somme)( \d+)*$/;
/** A number, a date, a sum of money, a bullet or an e-mail address. */
const NO_NAME = /^([\d\s#.,:/()•*$€£-]*([ap]m)?|\S+@\S+)$/i;
const MOST_COLUMNS = 30;

const wordsOf = (cell: string): string =>
  keyOf(cell)
    .replaceAll(/[^\p{L}\p{N}#]+/gu, " ")
    .trim();
const means = (pattern: RegExp) => (cell: string) => pattern.test(wordsOf(cell));
const isTeamHeading = (cell: string): boolean => TEAM_HEADINGS.some((each) => means(each)(cell));
const isOtherHeading = means(OTHER_HEADING);
const isHeading = (cell: string): boolean => isTeamHeading(cell) || isOtherHeading(cell);

/** The teams go across: in a single row, or with the headings down the side. */
function goesAcross(rows: readonly Row[]): boolean {
  const [top = [], ...rest] = rows.map(filled).filter((row) => row.length > 0);
  if (top.length < 2 || top.slice(1).some(isHeading)) return false;
  if (rest.length === 0) return !NO_NAME.test(top[0]!);
  return isTeamHeading(top[0]!) && rest.every(([first]) => isOtherHeading(first!));
}

function turned(rows: readonly Row[]): Row[] {
  const lines = rows.filter((row) => filled(row).length > 0);
  return lines[0]!.map((_, at) => lines.map((row) => row[at] ?? ""));
}

/** How many rows come before the teams. `heading` is the last of them, if it is one. */
function topOf(rows: readonly Row[], wide: boolean): { length: number; heading?: Row } {
  const sizes = rows.map((row) => filled(row).length);
  const [first, last] = [sizes.findIndex(Boolean), sizes.findLastIndex(Boolean)];
  const at = rows.findIndex((row, index) =>
    wide
      ? sizes[index]! > 1 && (row.some(isTeamHeading) || filled(row).every(isHeading))
      : (index === first || sizes[index - 1] === 0) && row.some(isTeamHeading),
  );
  const onlyTitlesAbove = !wide || sizes.slice(0, at).every((size) => size < sizes[at]!);
  if (at >= 0 && at < last && onlyTitlesAbove) return { length: at + 1, heading: rows[at] };

  const [title = "", ...rest] = rows.flatMap((row) => filled(row)[0] ?? []);
  const titled = wide
    ? sizes[first] === 1 && sizes[first + 1] === 0
    : title.endsWith(":") || (!MARKER.test(title) && rest.every((line) => MARKER.test(line)));
  return { length: titled && rest.length > 1 ? first + 1 : 0 };
}

function columnOfTeams(
  body: readonly Row[],
  columns: readonly number[],
  heading: Row = [],
): number {
  const headed = TEAM_HEADINGS.flatMap((each) =>
    columns.filter((at) => means(each)(heading[at] ?? "")),
  );
  const hasNames = (at: number): boolean => body.some((row) => !NO_NAME.test(row[at] ?? ""));
  return [...headed, ...columns].find(hasNames) ?? headed[0] ?? columns[0] ?? 0;
}

function withoutMarkers(names: readonly string[]): string[] {
  const counted = names.length > 1 && names.every((name, at) => name.startsWith(`${at + 1} `));
  return names.map((name) => name.replace(counted && !MARKER.test(name) ? /^\d+ / : MARKER, ""));
}

/** `chosen` is a place in the answer's `columns`. Without one, it is the column that means team. */
export function readList(text: string, chosen?: number): TeamList {
  const cells = cellsIn(text, isHeading);
  if (cells.length > MOST_ROWS) throw new Refused({ code: "listTooLong", most: MOST_ROWS });
  const table = (goesAcross(cells) ? turned(cells) : cells).slice(0, MOST_ROWS);
  const wide = table.some((row) => filled(row).length > 1);
  const rows = table.map((row) => (wide ? row.slice(0, MOST_COLUMNS) : filled(row)));
  const { length, heading } = topOf(rows, wide);
  const below = rows.slice(length).filter((row) => filled(row).length > 0);
  const isTotal = (row: Row): boolean =>
    wide ? means(TOTAL)(filled(row)[0]!) : row === below.at(-1) && row.some(means(TOTAL));
  const body = below.filter((row) => !isTotal(row));

  const columns = Array.from({ length: MOST_COLUMNS }, (_, at) => at).filter((at) =>
    body.some((row) => row[at]),
  );
  const column = columns[chosen ?? -1] ?? columnOfTeams(body, columns, heading);
  const cellsOf = (part: readonly Row[]): string[] => filled(part.map((row) => row[column] ?? ""));
  const listed = filled(withoutMarkers(cellsOf(body)));
  // A table may have a row for each player.
  const names = wide ? [...new Map(listed.map((name) => [keyOf(name), name])).values()] : listed;
  return {
    names,
    leftOut: cellsOf([...rows.slice(0, length), ...below.filter(isTotal)]),
    columns: columns.map((at) => heading?.[at] || body.find((row) => row[at])![at]!),
    column: Math.max(0, columns.indexOf(column)),
  };
}
