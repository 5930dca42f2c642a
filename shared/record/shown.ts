import type { Action } from "../match/actions.ts";
import { revealedConditions } from "../match/true-ice.ts";
import type { ReadRecord } from "./reader.ts";
import type { MatchRecord } from "./record.ts";

/** A match begun before version 3 may have later sweeps that only version 3 reads correctly. */
const needsVersion3 = (action: Action): boolean =>
  action.type === "sweep" && action.sweepers.some(({ side, stone }) => side ?? stone);

/** What players may see of a record: the seed and the true ice only once the match is over. */
export const shownOf = ({ record, timeline: { match } }: ReadRecord): MatchRecord => ({
  ...record,
  version: Math.max(record.version, record.actions.some(needsVersion3) ? 3 : 1),
  ...(match.phase === "over"
    ? { conditions: revealedConditions(match, record) }
    : { seed: undefined }),
});
