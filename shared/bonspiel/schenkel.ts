/** The Schenkel system: each round pairs 1 v 2, 3 v 4 and so on, by the ranking so far. */
import { type Bonspiel, type Bye, type Pairing, stillIn } from "./bonspiel.ts";
import { BYE, pairUp } from "./pairing.ts";
import { roundsFor } from "./plan.ts";
import { tableOf } from "./table.ts";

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
  const met = [
    ...event.games.map(({ teams }) => teams),
    ...event.byes.map(({ team }) => [team, BYE] as const),
  ];
  const ahead = { teams: stillIn(event), rounds: roundsFor(event, event.teams.length) - round };
  const pairs = pairUp(ranked, met, ahead);
  // If all have had a bye, the last sits out and gains nothing.
  const out = pairs.find(([first]) => first === BYE)?.[1];
  return {
    pairings: pairs.filter(([first]) => first !== BYE).map((teams) => ({ round, teams })),
    byes: out && !hadBye(event, out) ? [{ round, team: out }] : [],
  };
}
