import type { Action, MatchRecord, Path } from "../record.ts";
import type { Stone, Team } from "../stones.ts";
import { advance, startMatch, type Match, type Shot } from "./match.ts";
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

/** A match, with a record of each of its ends so far, the latest last. */
export interface Chronicle {
  readonly match: Match;
  readonly ends: readonly EndRecord[];
}

/** Takes the match through `action`, and writes what happened into its end. */
export function chronicle({ match: before, ends }: Chronicle, action: Action): Chronicle {
  const match = advance(before, action);
  const moving = action.type === "throw";
  const shots = [
    ...ends.at(-1)!.shots.filter(({ shot }) => shot < before.shot),
    { shot: before.shot, ...match.lastShot!, moving, paths: moving ? [] : action.outcome.paths },
  ];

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

function openEnd({ end, hammer, stones }: Match): EndRecord {
  return { end, hammer, stones, shots: [], score: null };
}
