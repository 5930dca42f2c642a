/** A tier's knockout of eight. Only the keeper's games are played: the rest go by the odds. */
import { keyOf } from "../curling/names.ts";
import type { FrozenRink } from "../match/skill/rink-schema.ts";
import { type Tier, TIERS } from "../match/skill/rink-terms.ts";
import { lerp } from "../math.ts";
import type { Random } from "../random.ts";
import { strengthOf } from "./curlers.ts";
import { computersRink } from "./newcomers.ts";
import { TUNING } from "./tuning.ts";

export const ROUNDS = 3;
export const RIVALS = 2 ** ROUNDS - 1;

export type Entrant = Omit<FrozenRink, "curlers"> & { readonly strength: number };

export interface Season {
  readonly tier: Tier;
  /** From 0, the quarter-final. */
  readonly round: number;
  /**
   * The other rinks, in the order of the draw. `lasts` is how many rounds each gets through before it loses
   * or meets the keeper.
   */
  readonly field: readonly (Entrant & { readonly lasts: number })[];
  /** Whom the keeper meets in each round. */
  readonly rivals: readonly FrozenRink[];
}

export const entrantOf = ({ curlers, ...rink }: FrozenRink): Entrant => ({
  ...rink,
  strength: strengthOf(curlers),
});

/** The tier in which copies of a rink are met. */
export const tierFor = (strength: number): Tier | undefined =>
  TIERS.findLast((tier) => strength >= TUNING.tiers[tier].band[0]);

export const tierAbove = (tier: Tier): Tier => TIERS[TIERS.indexOf(tier) + 1] ?? tier;

/** The chance of winning for a rink that is `better` points stronger than its opponent. */
export const oddsOf = (better: number): number =>
  1 / (1 + (1 / TUNING.oddsByTen - 1) ** (better / 10));

/** `copies` are of other people's rinks in the tier's band. The computer's own fill the places that are left. */
export function drawSeason(
  random: Random,
  tier: Tier,
  copies: readonly FrozenRink[],
  own: string,
): Season {
  const [least, most] = TUNING.tiers[tier].band;
  const names = new Set([keyOf(own)]);
  const waiting = [...copies];
  const rinks: FrozenRink[] = [];
  while (rinks.length < RIVALS) {
    const rink = waiting.pop() ?? computersRink(random, lerp(least, most, random()));
    if (!names.has(keyOf(rink.name)))
      rinks.splice(Math.floor(random() * (rinks.length + 1)), 0, rink);
    names.add(keyOf(rink.name));
  }

  const wins = new Map<FrozenRink, number>();
  function winnerOf(part: readonly FrozenRink[]): FrozenRink {
    if (part.length === 1) return part[0]!;
    const [a, b] = [
      winnerOf(part.slice(0, part.length / 2)),
      winnerOf(part.slice(part.length / 2)),
    ];
    const winner = random() < oddsOf(strengthOf(a.curlers) - strengthOf(b.curlers)) ? a : b;
    wins.set(winner, (wins.get(winner) ?? 0) + 1);
    return winner;
  }
  const rivals = Array.from({ length: ROUNDS }, (_, round) =>
    winnerOf(rinks.slice(2 ** round - 1, 2 ** (round + 1) - 1)),
  );
  const field = rinks.map((rink) => ({ ...entrantOf(rink), lasts: wins.get(rink) ?? 0 }));
  return { tier, round: 0, field, rivals };
}
