import { replay } from "../../shared/match/advance.ts";
import type { Match } from "../../shared/match/match.ts";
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
): Promise<PreviousMatch | undefined> {
  const stored = round > 1 && (await store.matches.ifReadable({ code, round: round - 1 }));
  if (!stored) return undefined;
  const [matchId, match] = [stored.record.id, replay(stored.record)];
  return { matchId, match, ratingChange: await store.ratings.changeIn(matchId, match) };
}
