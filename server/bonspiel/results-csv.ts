import { stringify } from "csv-stringify/sync";
import { teamIn } from "../../shared/bonspiel/bonspiel.ts";
import { poolLetter } from "../../shared/bonspiel/plan.ts";
import type { EventView } from "../../shared/protocol/events.ts";

const COLUMNS = [
  "Round",
  "Stage",
  "Team 1",
  "Team 2",
  "Points 1",
  "Points 2",
  "Ends won 1",
  "Ends won 2",
  "Winner",
  "Result",
  "Replay",
];

const STAGES = {
  quarter: "Quarter-final",
  semi: "Semi-final",
  final: "Final",
  oneTwo: "Playoff 1 v 2",
  threeFour: "Playoff 3 v 4",
  unbeaten: "Unbeaten",
  oneLoss: "One loss",
  finalAgain: "Second final",
} as const;

const FINISHES = {
  conceded: "conceded",
  ranOut: "ran out of stones",
  buttonDraw: "draw to the button",
} as const;

/** What a spreadsheet would take for a number, a date, a time or a truth value, even in quotes. */
const READS_AS_VALUE =
  /^(?:[\d\s.,:/%$€£()-]+(?:[ap]m)?|[\d.]+e[+-]?\d+|true|false|vrai|faux|(?:\d+[ -])?(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|(?:nov|dec)(?:ember)?)[ -]\d+)$/i;

/** A leading apostrophe keeps a cell as text. The library adds one to what would be a formula. */
const asText = (name: string): string => (READS_AS_VALUE.test(name) ? `'${name}` : name);

/** A row for each game. The byte order mark is how Excel knows that it is UTF-8. */
export function resultsCsv(event: EventView, delimiter: string, site: string): string {
  const nameOf = (team: string | null): string => (team ? asText(teamIn(event, team).name) : "");
  const poolOf = (team: string): string | undefined => {
    const { pool } = event.standings.find((row) => row.team === team)!;
    return pool === undefined ? undefined : `Pool ${poolLetter(pool)}`;
  };
  const rows = event.games.map(({ round, stage, slot, teams, result, winner, matchId, due }) => [
    round,
    slot ? stage && STAGES[stage] : poolOf(teams[0]),
    ...teams.map(nameOf),
    ...(result ? [...result.points, ...result.ends] : ["", "", "", ""]),
    nameOf(winner),
    result && (result.finish ? FINISHES[result.finish] : result.how),
    matchId && `${site}?replay=${matchId}`,
    ...(due ? [due] : []),
  ]);
  return stringify([event.schedule ? [...COLUMNS, "Due"] : COLUMNS, ...rows], {
    bom: true,
    delimiter,
    record_delimiter: "windows",
    escape_formulas: true,
    // Quote both marks, since the spreadsheet may split at either.
    quoted_match: /[,;]/,
  });
}
