/** Sees that every rated match comes to its end exactly once, whatever became of its room. */
import { matchMaker } from "@colyseus/core";
import { otherTeam } from "../../shared/curling/stones.ts";
import { replay } from "../../shared/match/advance.ts";
import type { Match } from "../../shared/match/match.ts";
import { UnreadableRecord } from "../../shared/record/reader.ts";
import type { Engagement } from "../store/ratings.ts";
import type { Store } from "../store/store.ts";

/** In ms. */
const TIME_TO_RETURN = 60_000;

/** Returns what the winner gained. */
export function conclude(
  store: Store,
  matchId: string,
  { players, winner }: Match,
): Promise<number> {
  const result = players &&
    winner && { winner: players[winner].id, loser: players[otherTeam(winner)].id };
  return store.ratings.conclude(matchId, result);
}

/** Rates a match that is over. Returns the match if it is still going. */
async function review(
  store: Store,
  { match_id }: Engagement,
): Promise<{ match: Match; length: number } | undefined> {
  const record = await store.matches.byId(match_id).catch((error: unknown) => {
    if (!(error instanceof UnreadableRecord)) throw error;
  });
  if (!record) return void (await store.ratings.conclude(match_id));
  const match = replay(record);
  if (match.phase !== "over") return { match, length: record.actions.length };
  return void (await conclude(store, match_id, match));
}

/** For a start after a crash between a result and its rating. */
export async function rateFinished(store: Store): Promise<void> {
  const byMatch = new Map((await store.ratings.engagements()).map((each) => [each.match_id, each]));
  for (const engagement of byMatch.values()) await review(store, engagement);
}

/**
 * Frees a player to move on, if that is possible, and otherwise returns the code of the rated match
 * that holds them. One that neither player has come back to since a restart is void, a
 * minute after this was first asked.
 */
export async function release(store: Store, playerId: string): Promise<string | undefined> {
  const [engagement] = await store.ratings.engagements(playerId);
  const going = engagement && (await review(store, engagement));
  if (!going) return undefined;
  const { match_id, code, missing_since } = engagement;
  if (await matchMaker.driver.has(code)) return code;
  if (missing_since === null) await store.ratings.markMissing(match_id, Date.now());
  if (Date.now() - Number(missing_since ?? Infinity) < TIME_TO_RETURN) return code;
  if (
    going.match.players &&
    !(await store.matches.append(match_id, going.length, { type: "void" }, "ladder"))
  )
    return code;
  return void (await store.ratings.conclude(match_id));
}
