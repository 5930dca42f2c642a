import type { Advice, Analysis } from "../../shared/protocol/api.ts";
import type { Moment } from "../../shared/record/timeline.ts";
import { log } from "../process/log.ts";
import type { MatchStore } from "../store/matches.ts";
import type { ComputerPool } from "./pool.ts";

const MAX_WAITING = 30;

/** Works through finished matches, one at a time and behind live play, and stores what it finds. */
export class Analyst {
  private readonly underWay = new Map<string, Analysis>();
  private queue = Promise.resolve();

  constructor(
    private readonly computerPool: ComputerPool,
    private readonly store: MatchStore,
  ) {}

  /** The analysis as far as it has come, if it has been begun. */
  async find(matchId: string): Promise<Analysis | undefined> {
    return this.underWay.get(matchId) ?? this.store.analysis(matchId);
  }

  /** Returns nothing if too many matches are waiting. */
  begin(matchId: string, moments: readonly Moment[]): Analysis | undefined {
    if (!this.underWay.has(matchId) && this.underWay.size < MAX_WAITING) {
      const advice: Advice[] = [];
      const analysis = { total: moments.length, advice };
      this.underWay.set(matchId, analysis);
      this.queue = this.queue
        .then(async () => {
          for (const { before, sliding } of moments)
            advice.push(await this.computerPool.adviseWhenFree(before, sliding.lastShot!.call));
          await this.store.saveAnalysis(matchId, analysis);
        })
        .catch((error: Error) =>
          log.warn({ match: matchId, cause: error.message }, "An analysis failed"),
        )
        .finally(() => this.underWay.delete(matchId));
    }
    return this.underWay.get(matchId);
  }
}
