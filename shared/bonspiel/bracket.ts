/** An event's bracket: a knockout, or the playoff that follows its table. */
import { type Bonspiel, otherIn, stillIn } from "./bonspiel.ts";
import { doubleKnockout, knockout } from "./knockout.ts";
import { advanceIn, PLAYOFF_TEAMS, roundsFor } from "./plan.ts";
import { qualifiersOf } from "./pools.ts";
import { gameAt, type Slot, type Stage } from "./slots.ts";

/** A playoff is called off if withdrawals leave too few teams for it. */
export function hasPlayoff(event: Bonspiel): boolean {
  if (event.seeds) return true;
  if (event.groups) return qualifiersOf(event).flat().length > 1;
  return event.playoff === "page" && stillIn(event).length >= PLAYOFF_TEAMS;
}

/** A team that joins a league late may add rounds. */
export const lastTableRound = (event: Bonspiel): number =>
  event.format === "schenkel"
    ? roundsFor(event, event.teams.length)
    : Math.max(0, ...event.games.map(({ slot, round }) => (slot ? 0 : round)));

const winnerAt = (event: Bonspiel, { slot }: Slot): string | null =>
  gameAt(event, slot)?.result?.winner ?? null;

/** Team 1 has first hammer: the higher seed, but in the final the winner of 1 v 2. */
function page(event: Bonspiel): Slot[] {
  const { seeds = [] } = event;
  const place = (team: string | null): number => (team ? seeds.indexOf(team) : seeds.length);
  const at = (stage: Stage, after: number, ...both: (string | null | undefined)[]): Slot => {
    const [one, two] = both
      .map((team) => team ?? null)
      .toSorted((a, b) => (stage === "final" ? 0 : place(a) - place(b)));
    const round = lastTableRound(event) + after;
    return { slot: stage, stage, round, teams: gameAt(event, stage)?.teams ?? [one!, two!] };
  };
  const top = at("oneTwo", 1, seeds[0], seeds[1]);
  const bottom = at("threeFour", 1, seeds[2], seeds[3]);
  const first = gameAt(event, top.slot);
  const loser = first?.result && otherIn(first, first.result.winner!);
  const semi = at("semi", 2, loser, winnerAt(event, bottom));
  // Not simply the winner of 1 v 2, which may have been corrected after the semi-final began.
  const through = first?.result && first.teams.find((team) => !semi.teams.includes(team));
  return [top, bottom, semi, at("final", 3, through, winnerAt(event, semi))];
}

/** Round by round, with the final last. A playoff's places are empty until the table is done. */
export function bracketOf(event: Bonspiel): Slot[] {
  const { lot, format, groups, seeds } = event;
  if (!lot) return [];
  if (format === "knockout") return knockout(event, lot);
  if (format === "doubleKnockout") return doubleKnockout(event);
  if (!hasPlayoff(event)) return [];
  if (!groups) return page(event);
  const unknown = Array.from({ length: groups.length * advanceIn(event) }, () => null);
  return knockout(event, seeds ?? unknown, lastTableRound(event));
}
