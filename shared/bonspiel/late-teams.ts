/** A team that joins a league late meets everyone in its table, and nobody's fixtures move. */
import { type Bonspiel, type Pairing, teamIn } from "./bonspiel.ts";
import { lastTableRound } from "./bracket.ts";
import { drawOn, withGames } from "./draw.ts";

/** The most games that a late team plays in a round. The league gets more rounds if that is not enough. */
const MOST_IN_A_ROUND = 2;

function withFixturesFor(event: Bonspiel, team: string, first: number): Bonspiel {
  const pool = event.groups?.reduce((least, each) => (each.length < least.length ? each : least));
  const opponents = pool ?? event.lot!;
  const playing = opponents.filter((each) => !teamIn(event, each).withdrawn);
  const count = Math.max(
    1,
    lastTableRound(event) - first + 1,
    Math.ceil(playing.length / MOST_IN_A_ROUND),
  );
  const rounds = Array.from({ length: count }, (_, at) => first + at);
  const added: Pairing[] = [];
  const load = (who: string, round: number): number =>
    [...event.games, ...added].filter((game) => game.round === round && game.teams.includes(who))
      .length;

  // Whoever was to sit a round out is given that round, so they choose first.
  const sitsOut = (who: string): number => Number(rounds.some((round) => load(who, round) === 0));
  for (const other of playing.toSorted((a, b) => sitsOut(b) - sitsOut(a))) {
    const [round] = rounds.toSorted(
      (a, b) => load(team, a) - load(team, b) || load(other, a) - load(other, b),
    );
    added.push({ round: round!, teams: added.length % 2 === 0 ? [team, other] : [other, team] });
  }
  // Everyone else has a walkover against a team that has withdrawn.
  for (const other of opponents.filter((each) => !playing.includes(each)))
    added.push({ round: first, teams: [team, other] });

  const groups = event.groups?.map((each) => (each === pool ? [...each, team] : each));
  return withGames({ ...event, lot: [...event.lot!, team], ...(groups && { groups }) }, added);
}

/** Gives games to the teams that have entered since the start, from the round `first` on. */
export function fixLateTeams(event: Bonspiel, first: number): Bonspiel {
  const late = event.teams.filter(({ id }) => event.lot?.includes(id) === false);
  if (late.length === 0) return event;
  return drawOn(late.reduce((at, { id }) => withFixturesFor(at, id, first), event));
}
