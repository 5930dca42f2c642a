import type { Match } from "../../shared/match/match.ts";
import type { Share } from "../process/share.ts";
import type { Store } from "../store/store.ts";
import type { Journal } from "./journal.ts";

export interface PreviousMatch {
  readonly matchId: string;
  readonly match: Match;
  readonly ratingChange?: number;
}

/** The match of which this one is the rematch, if it is one and that can still be read. */
export async function previousMatch(
  store: Store,
  { code, round }: Journal,
  share: Share,
): Promise<PreviousMatch | undefined> {
  const stored = round > 1 && (await store.matches.ifReadable({ code, round: round - 1 }, share));
  if (!stored) return undefined;
  const [matchId, match] = [stored.record.id, stored.timeline.match];
  return { matchId, match, ratingChange: await store.ratings.changeIn(matchId, match) };
}
