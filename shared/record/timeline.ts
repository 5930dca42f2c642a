/** A match throw by throw. The room, the API, the replay and the analysis all work from this. */
import type { Outcome, Path, Stone, Team } from "../curling/stones.ts";
import type { Action, Opening } from "../match/actions.ts";
import { advance, startMatch } from "../match/advance.ts";
import type { Match, Shot } from "../match/match.ts";
import type { EndScore } from "../match/scoring.ts";

/** A throw that has come to rest, with the match around it. */
export interface Moment {
  /** The match with the stones placed and the thrower in the hack. */
  readonly before: Match;
  readonly sliding: Match;
  readonly outcome: Outcome;
  /**
   * The match once any tick is decided. In the last moment it is the match as it stands, even if conceded
   * later.
   */
  readonly after: Match;
}

export interface Timeline {
  readonly match: Match;
  readonly moments: readonly Moment[];
  /** The match before a throw that has not come to rest. */
  readonly before?: Match;
}

export function extend({ match: was, moments, before }: Timeline, action: Action): Timeline {
  const match = advance(was, action);
  if (action.type === "throw") return { match, moments, before: was };
  if (action.type === "rest") {
    const moment = { before: before!, sliding: was, outcome: action.outcome, after: match };
    return { match, moments: [...moments, moment] };
  }
  const last = moments.at(-1);
  const followsIt = match.phase === "over" || (action.type === "decide" && was.thrown > 0);
  if (!last || !followsIt) return { match, moments, before };
  const after = before ? { ...match, lastShot: last.after.lastShot } : match;
  return { match, moments: [...moments.slice(0, -1), { ...last, after }], before };
}

export const timelineOf = (record: Opening & { readonly actions: readonly Action[] }): Timeline =>
  record.actions.reduce<Timeline>(extend, { match: startMatch(record), moments: [] });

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

/** End number `end`, or nothing if the timeline does not reach it. */
export function endOf({ match, moments, before }: Timeline, end: number): EndRecord | undefined {
  const played = moments.filter((moment) => moment.before.end === end);
  const score = match.scoreboard[end - 1] ?? null;
  const lie = end === match.end ? match : played.at(-1)?.after.lastEnd;
  if (!lie) return undefined;
  const shots = played.map((each) => shotOf(each.before, each.after, each.outcome));
  if (before?.end === end) shots.push(shotOf(before, match));
  return { end, hammer: lie.hammer, shots, stones: lie.stones, score };
}

const shotOf = ({ shot }: Match, { lastShot }: Match, outcome?: Outcome): EndShot => ({
  shot,
  ...lastShot!,
  moving: !outcome,
  paths: outcome?.paths ?? [],
});
