import type { MatchRecord, Path } from "../record.ts";
import type { Stone, Team } from "../stones.ts";
import { advance, startMatch, type Shot } from "./match.ts";
import type { EndScore } from "./scoring.ts";

export interface EndShot extends Shot {
  /** The throw's number in the match, from 0. */
  readonly shot: number;
  /** While true, `paths` reach only as far as the stones have come. */
  readonly moving: boolean;
  readonly paths: readonly Path[];
}

/** One end of a match, live or finished. */
export interface EndRecord {
  readonly end: number;
  readonly hammer: Team;
  readonly shots: readonly EndShot[];
  /** The latest stones in play: for a finished end, those that were scored. */
  readonly stones: readonly Stone[];
  readonly score: EndScore | null;
}

/** End number `end` of a match, or nothing if play has not reached it. */
export function endOf(record: MatchRecord, end: number): EndRecord | undefined {
  const shots: EndShot[] = [];
  let match = startMatch(record);
  for (const action of record.actions) {
    const before = match;
    match = advance(before, action);
    if (before.end !== end) continue;

    const moving = action.type === "throw";
    const paths = moving ? [] : action.outcome.paths;
    if (!moving) shots.pop();
    shots.push({ shot: before.shot, ...match.lastShot!, moving, paths });

    const score = match.scoreboard[end - 1];
    if (score) return { end, ...match.lastEnd!, shots, score };
  }
  if (match.end !== end) return undefined;
  return { end, hammer: match.hammer, stones: match.stones, shots, score: null };
}
