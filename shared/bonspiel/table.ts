/** The table of a round robin, of pools or of a Schenkel. Playoff games never count in it. */
import { mean, round as rounded, sum } from "../math.ts";
import { type Bonspiel, type Bye, type Game, otherIn, teamIn } from "./bonspiel.ts";

export interface Tally {
  readonly team: string;
  readonly wins: number;
  readonly losses: number;
  /** Ends won, and points scored. */
  readonly ends: number;
  readonly points: number;
}

export type TieBreak = "headToHead" | "ends" | "points" | "lot";

export interface Row extends Tally {
  /** `row` is the team's place in its table, from 1, and `pool` is the number of its pool, from 0. */
  readonly row?: number;
  readonly pool?: number;
  /**
   * What set the team apart from the last of any others with as many wins (and, while games are under way,
   * as many losses).
   */
  readonly tieBreak?: TieBreak;
}

type Rule = Exclude<TieBreak, "lot">;
type Haul = Pick<Tally, "ends" | "points">;

/** Whenever one of these parts some of the teams, those still level start again from the first. */
const TIE_BREAKS = {
  roundRobin: ["headToHead", "ends", "points"],
  pools: ["headToHead", "ends", "points"],
  schenkel: ["ends", "points"],
} as const;

/** A table that version 0.2.0 finished keeps its order, and so its champion: a bye has no ends, and no rule is applied twice. */
const standsAsStored = ({ fullRanking, games }: Bonspiel): boolean =>
  !fullRanking && games.every(({ slot, result }) => slot || result);

/** Whether a game was won with no end played. */
const isWalkover = ({ settings }: Bonspiel, { result }: Game): boolean =>
  result!.unplayed === settings.ends || (result!.how !== "played" && !result!.points.some(Boolean));

function haulIn({ teams, result }: Game, team: string): Haul {
  const { ends, points, winner, unplayed = 0 } = result!;
  const side = teams.indexOf(team);
  return { ends: ends[side]! + (winner === team ? unplayed : 0), points: points[side]! };
}

/** What the round's winners took from their games, on average. */
function averageIn(event: Bonspiel, finished: readonly Game[], round: number): Haul {
  const hauls = finished
    .filter((game) => game.round === round && game.result!.winner && !isWalkover(event, game))
    .map((game) => haulIn(game, game.result!.winner!));
  const average = (figure: keyof Haul): number =>
    hauls.length > 0 ? mean(hauls.map((haul) => haul[figure])) : 0;
  return { ends: average("ends"), points: average("points") };
}

/** A bye or a walkover is a win, and is worth as much as that round's other wins. */
export function tallyOf(
  event: Bonspiel,
  team: string,
  games: readonly Game[],
  byes: readonly Bye[],
): Tally {
  const finished = games.filter(({ result }) => result);
  const own = finished.filter(({ teams }) => teams.includes(team));
  const won = own.filter(({ result }) => result!.winner === team);
  const ownByes = byes.filter((bye) => bye.team === team);
  const free = standsAsStored(event)
    ? []
    : [...ownByes, ...won.filter((game) => isWalkover(event, game))];
  const hauls = [
    ...own.filter((game) => !free.includes(game)).map((game) => haulIn(game, team)),
    ...free.map(({ round }) => averageIn(event, finished, round)),
  ];
  const total = (figure: keyof Haul): number => rounded(sum(hauls.map((haul) => haul[figure])), 2);
  return {
    team,
    wins: won.length + ownByes.length,
    losses: own.length - won.length,
    ends: total("ends"),
    points: total("points"),
  };
}

/** Those with the highest figure first. Each group keeps its order. */
function groupedBy(rows: readonly Row[], figureOf: (row: Row) => number): Row[][] {
  const figures = rows.map(figureOf);
  return [...new Set(figures)]
    .toSorted((a, b) => b - a)
    .map((figure) => rows.filter((_, at) => figures[at] === figure));
}

/** `level` are in the order of the lot. */
function breakTie(
  level: readonly Row[],
  rules: readonly Rule[],
  games: readonly Game[],
  once: boolean,
): Row[] {
  if (level.length === 1) return [...level];
  const winsAmong = ({ team }: Row): number =>
    games.filter(
      (game) =>
        game.result?.winner === team && level.some((row) => row.team === otherIn(game, team)),
    ).length;
  for (const [at, tieBreak] of rules.entries()) {
    const groups = groupedBy(level, tieBreak === "headToHead" ? winsAmong : (row) => row[tieBreak]);
    const next = once ? rules.slice(at + 1) : rules;
    if (groups.length > 1)
      return groups.flatMap((group) => breakTie(marked(group, tieBreak), next, games, once));
  }
  return marked(level, "lot");
}

const marked = (rows: readonly Row[], tieBreak: TieBreak): Row[] =>
  rows.map((row) => ({ ...row, tieBreak }));

/** 0 for a team that withdrew before any playoff, and so comes last. */
const stayedIn = (event: Bonspiel, { team }: Row): number =>
  Number(!teamIn(event, team).withdrawn || event.seeds?.includes(team) === true);

function tableAmong(event: Bonspiel, teams: readonly string[], round: number): Row[] {
  const games = event.games.filter(
    (game) => !game.slot && game.round <= round && teams.includes(game.teams[0]),
  );
  const byes = event.byes.filter((bye) => bye.round <= round);
  const rows = teams.map((team) => tallyOf(event, team, games, byes));
  const rules = TIE_BREAKS[event.format as keyof typeof TIE_BREAKS];
  const underWay = event.fullRanking && games.some(({ result }) => !result);
  return (
    groupedBy(rows, (row) => stayedIn(event, row))
      .flatMap((group) => groupedBy(group, ({ wins }) => wins))
      // A team that has yet to play is not behind one that has lost. An order from 0.2.0 stands until the next result.
      .flatMap((group) => groupedBy(group, ({ losses }) => (underWay ? -losses : 0)))
      .flatMap((level) => breakTie(level, rules, games, standsAsStored(event)))
      .map((row, at) => ({ ...row, row: at + 1 }))
  );
}

const perGame = (row: Row, figure: "wins" | keyof Haul): number =>
  row[figure] / Math.max(1, row.wins + row.losses);

/**
 * The table after `round`. Pools differ in size, so teams with the same place in different pools are ranked
 * by their figures per game.
 */
export function rowsOf(event: Bonspiel, round = Infinity): Row[] {
  if (!event.groups) return tableAmong(event, event.lot!, round);
  return event.groups
    .flatMap((teams, pool) => tableAmong(event, teams, round).map((row) => ({ ...row, pool })))
    .toSorted(
      (a, b) =>
        stayedIn(event, b) - stayedIn(event, a) ||
        a.row! - b.row! ||
        perGame(b, "wins") - perGame(a, "wins") ||
        perGame(b, "ends") - perGame(a, "ends") ||
        perGame(b, "points") - perGame(a, "points") ||
        event.lot!.indexOf(a.team) - event.lot!.indexOf(b.team),
    );
}

export const tableOf = (event: Bonspiel, round?: number): string[] =>
  rowsOf(event, round).map(({ team }) => team);
