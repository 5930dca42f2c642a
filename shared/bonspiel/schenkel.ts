/** The Schenkel system: each round pairs 1 v 2, 3 v 4 and so on, by the ranking so far. */
import {
  roundsFor,
  stillIn,
  type Bonspiel,
  type Bye,
  type Pair,
  type Pairing,
} from "./bonspiel.ts";
import { tableOf } from "./standings.ts";

/** Pairs that are tried, before one more rematch is allowed. It bounds the work of a hopeless search. */
const PATIENCE = 2000;

const hadBye = ({ byes }: Bonspiel, team: string): boolean => byes.some((bye) => bye.team === team);

/** The round that can be drawn now, and who is to be in it. After a correction that may be part of one. */
export function roundToDraw(event: Bonspiel): { round: number; teams: string[] } | undefined {
  const games = event.games.filter(({ slot }) => !slot);
  const last = Math.max(0, ...games.map(({ round }) => round));
  const placed = [
    ...games.flatMap(({ round, teams }) => (round === last ? teams : [])),
    ...event.byes.flatMap(({ round, team }) => (round === last ? team : [])),
  ];
  const teams = stillIn(event);
  const left = teams.filter((team) => !placed.includes(team));
  if (last > 0 && (left.length > 1 || left.some((team) => !hadBye(event, team))))
    return { round: last, teams: left };
  const more = last < roundsFor(event, event.teams.length) && teams.length > 1;
  return more && games.every(({ result }) => result) ? { round: last + 1, teams } : undefined;
}

export function schenkelRound(event: Bonspiel): { pairings: Pairing[]; byes: Bye[] } {
  const due = roundToDraw(event);
  if (!due) return { pairings: [], byes: [] };
  const { round } = due;
  const ranked = tableOf(event, round - 1).filter((team) => due.teams.includes(team));
  const met = new Set(event.games.flatMap(({ teams: [a, b] }) => [`${a} ${b}`, `${b} ${a}`]));
  // The bye goes to the lowest who has had none. If all have, the last sits out and gains nothing.
  const owed = ranked.filter((team) => !hadBye(event, team)).toReversed();
  const odd = owed.length > 0 ? owed : ranked.slice(-1);

  for (let rematches = 0; ; rematches++) {
    const budget = { left: PATIENCE };
    for (const out of ranked.length % 2 === 0 ? [undefined] : odd) {
      const pairs = pairUp(
        ranked.filter((team) => team !== out),
        met,
        rematches,
        budget,
      );
      if (!pairs) continue;
      const byes = out && owed.includes(out) ? [{ round, team: out }] : [];
      return { pairings: pairs.map((teams) => ({ round, teams })), byes };
    }
  }
}

/** The best team takes the nearest opponent that leaves the rest a way to pair, with so many `rematches`. */
function pairUp(
  [best, ...rest]: readonly string[],
  met: ReadonlySet<string>,
  rematches: number,
  budget: { left: number },
): Pair<string>[] | undefined {
  if (best === undefined) return [];
  const again = (team: string): number => Number(met.has(`${best} ${team}`));
  for (const team of rest.toSorted((a, b) => again(a) - again(b))) {
    if (again(team) > rematches || budget.left-- <= 0) return undefined;
    const others = pairUp(
      rest.filter((each) => each !== team),
      met,
      rematches - again(team),
      budget,
    );
    if (others) return [[best, team], ...others];
  }
  return undefined;
}
