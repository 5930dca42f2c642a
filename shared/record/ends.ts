import type { Path } from "../curling/outcome.ts";
import type { Stone, Team } from "../curling/stones.ts";
import type { Action } from "../match/actions.ts";
import { advance, startMatch } from "../match/advance.ts";
import type { Match, Shot } from "../match/match.ts";
import type { EndScore } from "../match/scoring.ts";
import type { MatchRecord } from "./record.ts";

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

/** A match, with a record of each of its ends so far, the latest last. */
export interface Chronicle {
  readonly match: Match;
  readonly ends: readonly EndRecord[];
}

/** Takes the match through `action`, and writes what happened into its end. */
export function chronicle({ match: before, ends }: Chronicle, action: Action): Chronicle {
  const match = advance(before, action);
  if (action.type === "configure") return { match, ends: [openEnd(match)] };
  const shots = withAction(ends.at(-1)!.shots, match, action);
  const earlier = ends.slice(0, -1);
  const score = match.scoreboard[before.end - 1];
  if (!score) return { match, ends: [...earlier, { ...openEnd(match), shots }] };
  const finished = { end: before.end, ...match.lastEnd!, shots, score };
  return {
    match,
    ends: [...earlier, finished, ...(match.end > before.end ? [openEnd(match)] : [])],
  };
}

export function chronicleOf(record: MatchRecord): Chronicle {
  const match = startMatch(record);
  return record.actions.reduce(chronicle, { match, ends: [openEnd(match)] });
}

/** End number `end` of a match, or nothing if play has not reached it. */
export const endOf = (record: MatchRecord, end: number): EndRecord | undefined =>
  chronicleOf(record).ends.find((each) => each.end === end);

function withAction(shots: readonly EndShot[], match: Match, action: Action): readonly EndShot[] {
  const latest = shots.at(-1);
  if (action.type === "throw")
    return [...shots, { shot: match.shot, ...match.lastShot!, moving: true, paths: [] }];
  if (!latest) return shots;
  const rested = action.type === "rest" && { moving: false, paths: action.outcome.paths };
  return [...shots.slice(0, -1), { ...latest, ...match.lastShot, ...rested }];
}

function openEnd({ end, hammer, stones }: Match): EndRecord {
  return { end, hammer, stones, shots: [], score: null };
}
