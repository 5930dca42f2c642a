/** How well a team plays, as a record keeps it. */
import { z } from "zod";

const share = z.number().min(0).max(1);

const thrower = z.object({
  name: z.string().optional(),
  /** Their error on top of the match's own, in multiples of `pro` delivery. */
  shakiness: z.number().min(0),
  /** Their shakiness in line, if it differs from that in weight. */
  line: z.number().min(0).optional(),
  /**
   * The shares by which both errors grow: `heavy` at peel weight, and `nerves` in the last end or with an
   * end's last stone.
   */
  heavy: z.number().min(0).optional(),
  nerves: z.number().min(0).optional(),
  /** The share of their stones that are far worse than the rest. */
  slips: share,
  /** Their shakiness, with no slips, against a team that keeps making the same call. */
  settled: z.number().min(0).optional(),
});

const sweeper = z.object({
  name: z.string().optional(),
  /** What their brush does, as a multiple of the usual. */
  strength: z.number().positive().optional(),
  /** The seconds of flat-out sweeping after which they are half as strong in later ends. */
  endurance: z.number().positive().optional(),
  /** How long their breath lasts, as a multiple of the usual. */
  stamina: z.number().positive(),
  /** The most by which they misjudge where a stone will stop, as a share of the way that it has to go. */
  misjudges: share,
  /** The y at which they decide whether to sweep. */
  from: z.number(),
});

const skip = z.object({
  /** How many throws are forecast to find and weigh the team's own shots. */
  forecasts: z.int().min(0),
  /** How many throws are forecast to work out the replies to the best of those shots. */
  replies: z.int().min(0),
  /** How far they may misjudge which shot is best, on the scale of an end's worth. */
  whim: share,
  /** The share of the error in weight that they expect sweeping to leave. Below 1, stones are thrown light and narrow. */
  errorLeft: share,
  /** By name, the shots that they favour, on the scale of an end's worth. */
  tastes: z.record(z.string(), z.number()).optional(),
});

/** The `throwers` share an end's stones in their order. */
export const lineup = z.object({
  throwers: z.array(thrower).min(1),
  sweepers: z.array(sweeper),
  /** The sweepers are the throwers themselves, in the same order, and two of them sweep each stone. */
  takesTurns: z.literal(true).optional(),
  skip,
});

/** Each team's lineup. A team of people has none, since they bring their own skill. */
export const lineups = z.object({ 1: lineup.optional(), 2: lineup.optional() });
