/** Teams' names as people have them: a table, a row, a column, or a list with numbers or bullets. */
import { keyOf } from "../../shared/curling/names.ts";
import { Refused } from "../../shared/problems.ts";
import type { TeamList } from "../../shared/protocol/events.ts";
import { cellsIn, filled, MOST_ROWS, type Row } from "./cells.ts";
import {
  areHeadings,
  hasMarker,
  isNoName,
  isOtherHeading,
  isPlayerHeading,
  isPool,
  isTeamHeading,
  isTitle,
  isTotal,
  TEAM_HEADINGS,
  withoutMarkers,
} from "./list-words.ts";

/** How many of the first rows are searched for headings. */
const TOP_ROWS = 8;

const hasCells = (row: Row): boolean => row.some(Boolean);

/** Whether the teams go across: in a single row, or with the headings down the side. */
function goesAcross(rows: readonly Row[]): boolean {
  const [top = [], ...rest] = rows.filter(hasCells).slice(0, TOP_ROWS).map(filled);
  if (top.length < 2) return false;
  if (rest.length === 0) return !isNoName(top[0]!);
  return (
    isTeamHeading(top[0]!) &&
    !top.slice(1).some((cell) => areHeadings([cell])) &&
    rest.every(([first]) => isOtherHeading(first!))
  );
}

function turned(rows: readonly Row[]): Row[] {
  const lines = rows.filter(hasCells).slice(0, TOP_ROWS);
  return lines[0]!.map((_, at) => lines.map((row) => row[at] ?? ""));
}

/** How many rows come before the teams. `heading` is the last of those rows, if it holds headings. */
function topOf(rows: readonly Row[], wide: boolean): { length: number; heading?: Row } {
  const sizes = rows.map((row) => filled(row).length);
  const [first, last] = [sizes.findIndex(Boolean), sizes.findLastIndex(Boolean)];
  const headsTheRest = (row: Row, at: number): boolean => {
    const apart = at === first || sizes[at - 1] === 0;
    if (wide)
      return (
        sizes[at]! > 1 &&
        (apart || sizes.slice(0, at).every((size) => size < sizes[at]!)) &&
        areHeadings(row)
      );
    return at === first
      ? row.some(isTeamHeading) || /^skips?$/i.test(row[0]!)
      : (apart || at === first + 1) && row.some(isTeamHeading);
  };
  const top = rows.slice(0, Math.max(0, Math.min(last, first + TOP_ROWS))).findIndex(headsTheRest);
  if (top >= 0) return { length: top + 1, heading: rows[top] };

  const [title = "", ...rest] = rows.flatMap((row) => filled(row)[0] ?? []);
  const apart = sizes[first + 1] === 0;
  const titled = wide
    ? sizes[first] === 1 && apart
    : (apart && isTitle(title)) || (!hasMarker(title) && rest.every(hasMarker));
  return { length: titled && rest.length > 1 ? first + 1 : 0 };
}

function columnOfTeams(
  body: readonly Row[],
  columns: readonly number[],
  heading: Row = [],
): number {
  const headed = TEAM_HEADINGS.flatMap((is) => columns.filter((at) => is(heading[at] ?? "")));
  const hasNames = (at: number): boolean => body.some((row) => !isNoName(row[at] ?? ""));
  return [...headed, ...columns].find(hasNames) ?? headed[0] ?? columns[0] ?? 0;
}

/**
 * Reads a pasted list. `chosen` is an index in the answer's `columns`, or one past the last for all of them.
 * The default is the column that seems to hold the teams.
 */
export function readList(text: string, chosen?: number): TeamList {
  const cells = cellsIn(text, areHeadings);
  if (cells.length > MOST_ROWS) throw new Refused({ code: "listTooLong", most: MOST_ROWS });
  const table = goesAcross(cells) ? turned(cells) : cells;
  const wide = table.some((row) => filled(row).length > 1);
  const rows = wide ? table : table.map(filled);
  const { length, heading } = topOf(rows, wide);
  const below = rows.slice(length).filter(hasCells);
  function isNoTeam(row: Row): boolean {
    const first = row.find(Boolean)!;
    if (row.join() === heading?.join() || isPool(first)) return true;
    return wide ? isTotal(first) : first.endsWith(":") || (row === below.at(-1) && isTotal(first));
  }
  const others = new Set(below.filter(isNoTeam));
  const body = below.filter((row) => !others.has(row));

  const width = Math.max(0, ...body.map((row) => row.length));
  const columns = Array.from({ length: width }, (_, at) => at).filter((at) =>
    body.some((row) => row[at]),
  );
  // Pools stand side by side, and a list that is typed with commas may run on from line to line.
  const everyCell = heading
    ? filled(heading).every(isPool)
    : /[^,],[ ]?\r?\n/.test(text) && text.includes(", ");
  const place =
    chosen ??
    (wide && everyCell ? columns.length : columns.indexOf(columnOfTeams(body, columns, heading)));
  const read = columns[place] === undefined ? columns : [columns[place]];
  const cellsOf = (part: readonly Row[]): string[] =>
    filled(part.flatMap((row) => read.map((at) => row[at] ?? "")).slice(0, MOST_ROWS));

  const listed = filled(withoutMarkers(cellsOf(body)));
  const byPlayer = heading?.some((cell, at) => !read.includes(at) && isPlayerHeading(cell));
  return {
    names: byPlayer ? [...new Map(listed.map((name) => [keyOf(name), name])).values()] : listed,
    leftOut: [...new Set(cellsOf([...rows.slice(0, length), ...others]))],
    columns: columns.map((at) => heading?.[at] || body.find((row) => row[at])![at]!),
    column: Math.min(Math.max(0, place), columns.length),
  };
}
