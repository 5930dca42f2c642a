/** The two brackets: a knockout, and the Page playoff. A game that has been drawn keeps its teams. */
import { hasPlayoff, otherIn, roundsFor, type Bonspiel, type Game, type Pair } from "./bonspiel.ts";

export type Stage = "quarter" | "semi" | "final" | "oneTwo" | "threeFour";

export interface Slot {
  readonly slot: string;
  readonly round: number;
  readonly stage?: Stage;
  /** Null until known, and beside a bye. */
  readonly teams: Pair<string | null>;
  readonly bye?: boolean;
}

const LAST_ROUNDS = ["final", "semi", "quarter"] as const;

const gameAt = ({ games }: Bonspiel, slot: string): Game | undefined =>
  games.find((game) => game.slot === slot);

const filled = (event: Bonspiel, slot: Slot): Slot => ({
  ...slot,
  teams: gameAt(event, slot.slot)?.teams ?? slot.teams,
});

const winnerAt = (event: Bonspiel, { slot, teams, bye }: Slot): string | null =>
  bye ? teams[0] : (gameAt(event, slot)?.result?.winner ?? null);

const inPairs = <T>(items: readonly T[]): Pair<T>[] =>
  items.flatMap((item, at) => (at % 2 === 0 ? [[item, items[at + 1]!] as const] : []));

/** Places in the lot, from the top of the bracket down. The first meets the last, so byes are spread. */
const spread = (rounds: number): number[] =>
  rounds === 0 ? [0] : spread(rounds - 1).flatMap((place) => [place, 2 ** rounds - 1 - place]);

function knockout(event: Bonspiel): Slot[] {
  const rounds = roundsFor(event, event.teams.length);
  const slots: Slot[] = [];
  let teams = spread(rounds).map((place) => event.lot![place] ?? null);
  for (let round = 1; round <= rounds; round++) {
    const stage = LAST_ROUNDS[rounds - round];
    const drawn = inPairs(teams).map((pair, at) => {
      const bye = (round === 1 && pair[1] === null) || undefined;
      return filled(event, { slot: `${round}-${at + 1}`, round, stage, teams: pair, bye });
    });
    slots.push(...drawn);
    teams = drawn.map((slot) => winnerAt(event, slot));
  }
  return slots;
}

/** Team 1 has first hammer: the higher seed, but in the final the winner of 1 v 2. */
function page(event: Bonspiel): Slot[] {
  const { seeds = [] } = event;
  const place = (team: string | null): number => (team ? seeds.indexOf(team) : seeds.length);
  const at = (stage: Stage, after: number, ...both: (string | null | undefined)[]): Slot => {
    const [one, two] = both
      .map((team) => team ?? null)
      .toSorted((a, b) => (stage === "final" ? 0 : place(a) - place(b)));
    const round = roundsFor(event, event.teams.length) + after;
    return filled(event, { slot: stage, stage, round, teams: [one!, two!] });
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
  if (!event.lot) return [];
  if (event.format === "knockout") return knockout(event);
  return hasPlayoff(event) ? page(event) : [];
}
