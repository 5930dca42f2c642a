/** What the cells of a pasted list can be besides a team's name, in English and in French. */
import { keyOf } from "../../shared/curling/names.ts";
import { filled, type Row } from "./cells.ts";

/** A cell's words, without case, punctuation or anything in brackets. */
const wordsOf = (cell: string): string =>
  keyOf(cell)
    .replaceAll(/\([^()]*\)/g, " ")
    .replaceAll(/[^\p{L}\p{N}#]+/gu, " ")
    .trim();

const means = (pattern: RegExp) => (cell: string) => pattern.test(wordsOf(cell));

const namesTeams = means(
  /^(teams?|[ée]quipes?|(team|rink)s? (s )?(names?|list)|(names?|list) of (the )?(team|rink)s?|(noms?|liste) (d|de l|des) [ée]quipes?|[ée]quipes inscrites)$/,
);
/** A heading that asks for the team, as a form would word it. */
const asksForTeam = means(/\b(your (team|rink)( s)?( name| called|$)|votre [ée]quipe$)/);
const namesRinks = means(/^(rinks?|entry|entries|entrants?)$/);
const namesAnyone = means(/^((your |votre )?(names?|noms?))$/);

/** The headings that can mean a column of teams, the surest first. */
export const TEAM_HEADINGS = [namesTeams, asksForTeam, namesRinks, namesAnyone];

export const isTeamHeading = (cell: string): boolean => TEAM_HEADINGS.some((is) => is(cell));

/** A table with such a column has a row for each player. */
export const isPlayerHeading = means(/^((your |votre )?(name|nom)|player|member|joueur|membre)$/);

export const isPool = means(/^(pool|group|division|poule|groupe) \w$/);

export const isOtherHeading = means(
  /^((team )?(skips?|lead|second|third|vice|captain|capitaine)( name)?|(player|member|joueur|membre)s?( \d)?|club|contact|e ?mail( address)?|courriel|phone|téléphone|paid|fee|payé|frais|notes?|#|no|number|seed|timestamp|horodateur)$/,
);

export const areHeadings = (row: Row): boolean =>
  filled(row).length > 0 &&
  (row.some(isTeamHeading) || filled(row).every((cell) => isOtherHeading(cell) || isPool(cell)));

export const isTitle = means(/\b(entries|inscriptions|bonspiel|tournoi|league|ligue|20\d\d)\b/);

export const isTotal = means(
  /^(grand |sub ?|sous )?(totals?|totaux)( (\d+|paid|fees|teams?|payé|général|[ée]quipes?))*$/,
);

/** Whether a cell is a number, a date, a sum of money, a bullet, a tick or an e-mail address. */
export const isNoName = (cell: string): boolean =>
  /^([^\p{L}\p{Extended_Pictographic}]*([ap]m)?|[ox☑✔▪]|[a-z][.)]|true|false|vrai|faux|[^\s@]+@\S+)$/iu.test(
    cell,
  );

/** "1.", "2)", "(3)", "#4", "5 -" and the like, or a bullet. "4 Seasons", "3:16" and "2.5 Men" have none. */
const MARKER =
  /^(?:[(#]?\d{1,3}(?:\s*\)|\s*:(?!\d)|\.(?!\d)|\s+[-–—](?=\s))|#\d{1,3}\s|[-–—*]\s|[•·▪◦●○■□☐☑✓✔\uf0b7])\s*/u;

export const hasMarker = (cell: string): boolean => MARKER.test(cell);

/** "1 ", "1-", "a) " and a bare dash are markers only if every line has its own. */
export function withoutMarkers(lines: readonly string[]): string[] {
  const weak = [
    (at: number) => `${at + 1} `,
    (at: number) => `${at + 1}-`,
    (at: number) => `${String.fromCodePoint(97 + at)}) `,
    (at: number) => `${String.fromCodePoint(97 + at)}. `,
    () => "-",
    () => "*",
  ].find((start) => lines.length > 1 && lines.every((line, at) => line.startsWith(start(at))));
  return lines.map((line, at) =>
    (weak && !hasMarker(line) ? line.slice(weak(at).length) : line.replace(MARKER, ""))
      .replace(/^(teams|[ée]quipes) ?: /i, "")
      .replace(/[,;]$/, "")
      .trim(),
  );
}
