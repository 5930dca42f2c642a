/** A record as a list of throws, each with the match around it. Replay and analysis work from this. */
import type { Outcome } from "../curling/outcome.ts";
import { advance, startMatch } from "../match/advance.ts";
import type { Match } from "../match/match.ts";
import type { MatchRecord } from "./record.ts";

export interface Moment {
  /** With the stones placed and the thrower in the hack. */
  readonly before: Match;
  readonly sliding: Match;
  readonly outcome: Outcome;
  /** With any tick decided. The last one is the match as it stands, even if it was conceded later. */
  readonly after: Match;
}

export interface Story {
  readonly moments: readonly Moment[];
  readonly latest: Match;
}

export function storyOf(record: MatchRecord): Story {
  const moments: Moment[] = [];
  const amend = (after: Match): unknown =>
    moments.length > 0 && moments.push({ ...moments.pop()!, after });
  let match = startMatch(record);
  let before = match;
  for (const action of record.actions) {
    const next = advance(match, action);
    if (action.type === "throw") before = match;
    if (action.type === "rest")
      moments.push({ before, sliding: match, outcome: action.outcome, after: next });
    if (action.type === "decide" && match.thrown > 0) amend(next);
    match = next;
  }
  if (match.phase === "over") amend({ ...match, lastShot: moments.at(-1)?.after.lastShot });
  return { moments, latest: match };
}
