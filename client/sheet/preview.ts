import type { Aimed } from "../../shared/curling/calls.ts";
import type { Outcome } from "../../shared/curling/stones.ts";
import { callOn } from "../../shared/ice/conditions.ts";
import { forecastWithPaths } from "../../shared/ice/forecast.ts";
import { nextStone } from "../../shared/match/advance.ts";
import type { Match } from "../../shared/match/match.ts";
import { iceOf } from "../../shared/match/settings.ts";

/** What the next stone of `match` would do. */
export const previewOf = (match: Match, shot: Aimed): Outcome =>
  forecastWithPaths(iceOf(match), match.stones, nextStone(match), callOn(iceOf(match), shot));
