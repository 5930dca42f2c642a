/** `device.ts` builds this, and runs it in a page. */
import { planShot } from "../../../shared/computer/skip.ts";
import type { Match } from "../../../shared/match/match.ts";
import { LINEUPS } from "../../../shared/match/skill/lineups.ts";

/** The champion's thinking in each position, in ms. */
export const timeShots = (matches: readonly Match[]): number[] =>
  matches.map((match, variety) => {
    const start = performance.now();
    planShot({ match, lineup: LINEUPS.champion, variety });
    return performance.now() - start;
  });
