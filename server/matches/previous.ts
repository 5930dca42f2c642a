import type { Match } from "../../shared/match/match.ts";
import { matchViewOf } from "../../shared/protocol/match-view.ts";
import type { PreviousView } from "../../shared/protocol/room-view.ts";
import type { Share } from "../process/share.ts";
import type { SavedMatch } from "./saved-match.ts";

/** A finished match, as the room shows it during the next one. */
export function previousViewOf(matchId: string, match: Match, ratingChange = 0): PreviousView {
  const view = matchViewOf(match);
  return {
    ...view,
    matchId,
    ratingChange,
    teams: view.teams.map((team) => ({ ...team, wantsRematch: false })),
  };
}

/** The match before this rematch, if there is one and it can still be read. */
export async function previousMatch(
  { services, code, round }: SavedMatch,
  share: Share,
): Promise<PreviousView | undefined> {
  const { store, events } = services;
  const stored = round > 1 && (await store.matches.ifReadable({ code, round: round - 1 }, share));
  if (!stored) return undefined;
  const [matchId, match] = [stored.record.id, stored.timeline.match];
  return previousViewOf(matchId, match, await events.ratingChangeIn(matchId, match));
}
