/** A record as a list of throws, each with the match around it. Replay and analysis work from this. */
import type { Match } from "./match.ts";
import type { Aimed } from "./protocol.ts";
import type { MatchRecord, Outcome } from "./record.ts";
import { advance, startMatch } from "./rules/match.ts";
import type { ShotName } from "./shot-names.ts";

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

/** The computer's view of one throw. Chances are the thrower's, of winning, over a shot's likely misses. */
export interface Advice extends Aimed {
  readonly intent: ShotName;
  readonly chance: number;
  readonly playedChance: number;
}

/** `advice` has one entry for each of the first throws, and is whole when it has `total`. */
export interface Analysis {
  readonly total: number;
  readonly advice: readonly Advice[];
}
