/** How well a team plays, as a record keeps it. */
import { z } from "zod";

const share = z.number().min(0).max(1);

const thrower = z.object({
  /** Their error on top of the match's own, in multiples of `pro` delivery. */
  shakiness: z.number().min(0),
  /** The share of their stones that are far worse than the rest. */
  slips: share,
  /** Their shakiness, with no slips, against a team that keeps making the same call. */
  settled: z.number().min(0).optional(),
});

const sweeper = z.object({
  /** How long their breath lasts, as a multiple of the usual. */
  stamina: z.number().positive(),
  /** The most by which they misjudge where a stone will stop, as a share of the way that it has to go. */
  misjudges: share,
  /** The y at which they have made up their mind. */
  from: z.number(),
});

const skip = z.object({
  /** How many throws are forecast to find and weigh the team's own shots. */
  forecasts: z.int().min(0),
  /** And how many to work out the replies to the best of those. */
  replies: z.int().min(0),
  /** How far they may misjudge which shot is best, on the scale of an end's worth. */
  whim: share,
  /** The share of the error in weight that they expect sweeping to leave. Below 1, stones are thrown light and narrow. */
  errorLeft: share,
});

/** The `throwers` share an end's stones in their order. */
export const lineup = z.object({
  throwers: z.array(thrower).min(1),
  sweepers: z.array(sweeper),
  skip,
});

/** A team of people, who bring their own skill, has none. */
export const lineups = z.object({ 1: lineup.optional(), 2: lineup.optional() });
