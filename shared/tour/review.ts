/** What each curler did in a finished game. It takes forecasts, so the server does it in a thinking thread. */
import { featsIn } from "../analysis/feats.ts";
import { reportOf } from "../analysis/report.ts";
import { byTeam, type ByTeam } from "../curling/teams.ts";
import { pointsOf, totals } from "../match/scoring.ts";
import { computerPlays } from "../match/settings.ts";
import { throwersPlace } from "../match/skill/crews.ts";
import { sum } from "../math.ts";
import type { MatchRecord } from "../record/record.ts";
import { timelineOf } from "../record/timeline.ts";
import { TUNING } from "./tuning.ts";

export interface Showing {
  /** What their stones added to their rink's chance of winning. */
  readonly added: number;
  readonly shots: number;
  readonly points: number;
  readonly marks: number;
}

/** All is from the keeper's side, which is Team 1. */
export interface Review {
  readonly won: boolean;
  readonly score: readonly [number, number];
  readonly conceded: boolean;
  /** The stones that had been thrown when the skip took over, unless people called them all. */
  readonly watchedFrom?: number;
  /** People called at least half of the rink's stones. */
  readonly played: boolean;
  /** From lead to skip. */
  readonly showings: ByTeam<readonly Showing[]>;
}

const THROWERS = 4;

export function reviewOf(record: MatchRecord): Review {
  const timeline = timelineOf(record);
  const { match, moments } = timeline;
  const [{ chances, grades }, feats] = [reportOf(timeline), featsIn(moments)];
  const stones = moments.map(({ before }, at) => ({
    team: before.turnTeam,
    place: throwersPlace(before, before.turnTeam, THROWERS),
    added: (before.turnTeam === 1 ? 1 : -1) * (chances[at + 1]! - chances[at]!),
    shots: Number(grades[at] !== undefined),
    points: grades[at]?.grade ?? 0,
    marks: Number(feats[at] !== undefined),
  }));
  const showings = byTeam((team) =>
    Array.from({ length: THROWERS }, (_, place) => {
      const own = stones.filter((stone) => stone.team === team && stone.place === place);
      const total = (figure: keyof Showing): number => sum(own.map((stone) => stone[figure]));
      return {
        added: total("added"),
        shots: total("shots"),
        points: total("points"),
        marks: total("marks"),
      };
    }),
  );
  const called = moments.filter(({ before }) => !computerPlays(before.settings, 1)).length;
  const total = totals(match.scoreboard);
  return {
    won: match.winner === 1,
    score: [pointsOf(total, 1), pointsOf(total, 2)],
    conceded: match.finish === "conceded",
    ...(called < moments.length && { watchedFrom: called }),
    played: called >= TUNING.playedShare * moments.length,
    showings,
  };
}
