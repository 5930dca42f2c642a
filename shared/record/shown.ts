import { revealedConditions } from "../match/true-ice.ts";
import type { ReadRecord } from "./reader.ts";
import type { MatchRecord } from "./record.ts";

/** What players may see of a record: the seed and the true ice only once the match is over. */
export const shownOf = ({ record, timeline: { match } }: ReadRecord): MatchRecord =>
  match.phase === "over"
    ? { ...record, conditions: revealedConditions(match, record.seed) }
    : { ...record, seed: undefined };
