import { revealedConditions } from "../match/true-ice.ts";
import type { ReadRecord } from "./reader.ts";
import { type MatchRecord, RECORD_VERSION } from "./record.ts";

/**
 * What players may see of a record: the seed and the true ice only once the match is over. It is in
 * the current version, since a match that began in an older one may have gained newer actions.
 */
export const shownOf = ({ record, timeline: { match } }: ReadRecord): MatchRecord => ({
  ...record,
  version: RECORD_VERSION,
  ...(match.phase === "over"
    ? { conditions: revealedConditions(match, record) }
    : { seed: undefined }),
});
