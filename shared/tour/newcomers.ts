/** Drawing curlers: newcomers, a new rink's founders, and the computer's own rinks. */
import { CRESTS } from "../curling/crests.ts";
import { drawn } from "../match/skill/misses.ts";
import type { Curler, FrozenRink } from "../match/skill/rink-schema.ts";
import { COLOURS, RARITIES, type Rarity, RATINGS, type Tier } from "../match/skill/rink-terms.ts";
import { lerp, mean, sum } from "../math.ts";
import { pick, type Random, seeded } from "../random.ts";
import { bestOrder, type Card, overallAt, ratingsBy } from "./curlers.ts";
import { curlerName, rinkName } from "./names.ts";
import { TUNING } from "./tuning.ts";

const wholeOf = (share: number): number => Math.floor(share * 2 ** 31);

/** The same numbers for the same `seed` and `purpose`. */
export const randomFor = (seed: string, purpose: string): Random =>
  seeded(wholeOf(drawn(seed, purpose)[0]!));

/** The best rarity in this many `draws`. */
export function drawRarity(random: Random, draws: number): Rarity {
  const roll = 100 * Math.max(...Array.from({ length: draws }, random));
  const odds = RARITIES.map((rarity) => TUNING.rarities[rarity].odds);
  return RARITIES.find((_, at) => roll < sum(odds.slice(0, at + 1)))!;
}

/** A curler whose gain in one rating is lost in another, so all six stay within `reach` of the `middle`. */
function curlerAbout(
  random: Random,
  middle: number,
  rarity: Rarity,
  beside: readonly Curler[],
  reach: number = TUNING.reach,
): Curler {
  const leanings = RATINGS.map(random);
  const offsets = leanings.map((each) => each - mean(leanings));
  const stretch = reach / Math.max(0.5, ...offsets.map(Math.abs));
  return {
    id: wholeOf(random()).toString(36).padStart(6, "0"),
    name: curlerName(random, beside),
    face: wholeOf(random()),
    rarity,
    ratings: ratingsBy((rating) => middle + stretch * offsets[RATINGS.indexOf(rating)]!),
  };
}

function cardFor(random: Random, curler: Curler): Card {
  const age = Math.floor(random() * (TUNING.career.arrives + 1));
  return { ...curler, age, games: 0, wins: 0, shots: 0, points: 0, mvps: 0, shutouts: 0, marks: 0 };
}

/** Draws a newcomer. `lower` moves the middle of their ratings down, into the lower part of their range. */
export function newcomer(
  random: Random,
  tier: Tier,
  rarity: Rarity,
  beside: readonly Curler[],
  lower = 0,
): Card {
  const middle = TUNING.tiers[tier].newcomers + TUNING.rarities[rarity].lift;
  return cardFor(random, curlerAbout(random, middle - lower, rarity, beside, TUNING.reach - lower));
}

/** Five curlers in their strongest order, from lead to fifth, each with the overall that is asked for. */
function fiveWith(
  random: Random,
  overalls: readonly number[],
  rarities: readonly Rarity[],
): Curler[] {
  const five: Curler[] = [];
  while (five.length < overalls.length)
    five.push(curlerAbout(random, mean(overalls), "common", five));
  return bestOrder(five).map((curler, place) => {
    const short = overalls[place]! - overallAt(curler, place);
    return {
      ...curler,
      rarity: rarities[place]!,
      ratings: ratingsBy((each) => curler.ratings[each] + short),
    };
  });
}

export function founders(random: Random): Card[] {
  const { overalls, rarities } = TUNING.founders;
  return fiveWith(random, overalls, rarities).map((curler) => cardFor(random, curler));
}

export const kitOf = (random: Random): Pick<FrozenRink, "name" | "colour" | "crest"> => ({
  name: rinkName(random),
  colour: pick(random, COLOURS),
  crest: pick(random, CRESTS),
});

export function computersRink(random: Random, strength: number): FrozenRink {
  const rarities = Array.from({ length: 5 }, () => drawRarity(random, TUNING.draws.watched));
  const lifts = rarities.map((rarity) => TUNING.rarities[rarity].lift + lerp(-2, 2, random()));
  const overalls = lifts.map((lift) => Math.round(strength + lift - mean(lifts)));
  return { ...kitOf(random), games: 0, curlers: fiveWith(random, overalls, rarities) };
}
