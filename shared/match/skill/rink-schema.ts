/** The two rinks of a game on the Tour, as its record keeps them. */
import { z } from "zod";
import { CRESTS } from "../../curling/crests.ts";
import { type Data, name } from "../../curling/schemas.ts";
import { COLOURS, RARITIES, TIERS } from "./rink-terms.ts";

const rating = z.int().min(1).max(99);

const curler = z.object({
  id: z.string(),
  name,
  /** The seed of their looks. */
  face: z.int().min(0),
  rarity: z.literal(RARITIES),
  ratings: z.object({
    power: rating,
    sweep: rating,
    aim: rating,
    touch: rating,
    grit: rating,
    bond: rating,
  }),
});

const frozenRink = z.object({
  /** The computer's own rinks have no id. */
  id: z.string().optional(),
  name,
  colour: z.literal(COLOURS),
  crest: z.literal(CRESTS),
  games: z.int().min(0),
  /** From lead to fifth. */
  curlers: z.array(curler).length(5),
});

/** The keeper's rink is Team 1. */
export const tourGame = z.object({
  tier: z.literal(TIERS),
  /** The round, where 0 is the quarter-final. A friendly has none. */
  round: z.int().min(0).max(2).optional(),
  rinks: z.object({ 1: frozenRink, 2: frozenRink }),
  /** The id of the curler whom each rink loses afterwards, unless it is a friendly. */
  leaving: z.object({ 1: z.string(), 2: z.string() }).optional(),
});

export type Curler = Data<typeof curler>;
export type FrozenRink = Data<typeof frozenRink>;
export type TourGame = Data<typeof tourGame>;
