/** Single and double knockouts. Each is laid out as games that feed one another, and then filled in. */
import { type Bonspiel, otherIn, type Pair, VACANT } from "./bonspiel.ts";
import { knockoutRounds } from "./plan.ts";
import { gameAt, type Slot, spread, type Stage } from "./slots.ts";

/** Where one side of a game comes from. It is undefined if nobody ever will. */
type Source =
  | { readonly seed: string | null }
  | { readonly from: string; readonly take: "winner" | "loser" }
  | undefined;

interface Place extends Omit<Slot, "teams"> {
  readonly sources: Pair<Source>;
}

const LAST_ROUNDS = ["final", "semi", "quarter"] as const;

const winnerOf = ({ slot, sources: [one, two], bye }: Place): Source =>
  bye ? (one ?? two) : { from: slot, take: "winner" };

const loserOf = ({ slot, bye }: Place): Source => (bye ? undefined : { from: slot, take: "loser" });

/** Each two `sources` make a game, or a bye. */
function layRound(name: string, round: number, sources: readonly Source[], stage?: Stage): Place[] {
  return Array.from({ length: sources.length / 2 }, (_, at) => {
    const [one, two] = sources.slice(2 * at);
    const bye = !one || !two || undefined;
    return {
      slot: `${name}-${at + 1}`,
      round,
      stage,
      bye,
      sources: bye ? [one ?? two, undefined] : [one, two],
    };
  });
}

/** Lays out a knockout, round by round. `seeds` are null until they are known. */
function layTree(
  seeds: readonly (string | null)[],
  after: number,
  stageOf: (roundsLeft: number) => Stage | undefined,
): Place[][] {
  const count = knockoutRounds(seeds.length);
  let sources = spread(count).map((at): Source => {
    const seed = seeds[at];
    return seed === undefined || seed === VACANT ? undefined : { seed };
  });
  return Array.from({ length: count }, (_, at) => {
    const places = layRound(`${at + 1}`, after + at + 1, sources, stageOf(count - at - 1));
    sources = places.map(winnerOf);
    return places;
  });
}

/** Teams with one loss play among themselves, and then meet the next who have lost, by turns. */
function laySecondChances(unbeaten: readonly Place[][]): Place[][] {
  const rounds: Place[][] = [];
  let left = unbeaten[0]!.map(loserOf);
  function play(sources: readonly Source[]): void {
    rounds.push(layRound(`L${rounds.length + 1}`, rounds.length + 2, sources, "oneLoss"));
    left = rounds.at(-1)!.map(winnerOf);
  }
  for (const [at, round] of unbeaten.slice(1).entries()) {
    // Crossing the bracket puts off any rematch.
    const fallen = (at % 2 === 0 ? round.toReversed() : round).map(loserOf);
    play(left);
    play(fallen.flatMap((source, place) => [source, left[place]]));
  }
  return rounds;
}

/**
 * A result can be corrected after one of its teams has begun its next game. That team stays where it
 * is, and the other takes the path that is left.
 */
function fill(event: Bonspiel, places: readonly Place[]): Slot[] {
  const taken = new Map<string, string | undefined>();
  for (const { slot, sources } of places)
    for (const [side, source] of sources.entries())
      if (source && "from" in source)
        taken.set(`${source.take} ${source.from}`, gameAt(event, slot)?.teams[side]);

  function teamFrom(source: Source): string | null {
    if (!source || "seed" in source) return source?.seed ?? null;
    const game = gameAt(event, source.from);
    if (!game?.result) return null;
    const fallen = taken.get(`loser ${source.from}`);
    const winner =
      taken.get(`winner ${source.from}`) ?? (fallen ? otherIn(game, fallen) : game.result.winner!);
    return source.take === "winner" ? winner : otherIn(game, winner);
  }
  return places.map(({ sources, ...place }) => ({
    ...place,
    teams: gameAt(event, place.slot)?.teams ?? [teamFrom(sources[0]), teamFrom(sources[1])],
  }));
}

/** A single knockout. `after` is the number of table rounds that come before it. */
export const knockout = (event: Bonspiel, seeds: readonly (string | null)[], after = 0): Slot[] =>
  fill(event, layTree(seeds, after, (left) => LAST_ROUNDS[left]).flat());

/** In the final, the unbeaten team is Team 1. If it loses, the final is played again. */
export function doubleKnockout(event: Bonspiel): Slot[] {
  const unbeaten = layTree(event.lot!, 0, () => "unbeaten");
  const second = laySecondChances(unbeaten);
  const round = 2 * unbeaten.length;
  const sources = [winnerOf(unbeaten.at(-1)![0]!), winnerOf(second.at(-1)![0]!)] as const;
  const final: Place = { slot: "final", stage: "final", round, sources };
  const places = [...unbeaten.flat(), ...second.flat().filter(({ bye }) => !bye), final];
  const slots = fill(
    event,
    places.toSorted((a, b) => a.round - b.round),
  );

  const played = gameAt(event, final.slot);
  const again =
    gameAt(event, "finalAgain") ?? (played?.result?.winner === played?.teams[1] && played);
  return again
    ? [...slots, { slot: "finalAgain", stage: "finalAgain", round: round + 1, teams: again.teams }]
    : slots;
}
