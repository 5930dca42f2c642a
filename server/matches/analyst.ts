import PQueue from "p-queue";
import { revealedConditions } from "../../shared/match/true-ice.ts";
import { Refused } from "../../shared/problems.ts";
import { type Advice, type Analysis, ANALYSIS_VERSION } from "../../shared/protocol/api.ts";
import type { ComputerPool } from "../computer/pool.ts";
import { CROWDED_QUEUE, QUEUED } from "../process/limits.ts";
import { log } from "../process/log.ts";
import type { Share } from "../process/share.ts";
import type { Store } from "../store/store.ts";
import { AnalysisStore } from "./analysis-store.ts";

/** Works through finished matches, one at a time for each address, and stores what it finds. */
export class Analyst {
  private readonly underWay = new Map<string, Analysis>();
  private readonly queues = new WeakMap<Share, PQueue>();
  private readonly analyses: AnalysisStore;

  constructor(
    private readonly computerPool: ComputerPool,
    private readonly store: Store,
  ) {
    this.analyses = new AnalysisStore(store.database);
  }

  /** The analysis as far as it has come, if it has been begun. */
  async find(matchId: string): Promise<Analysis | undefined> {
    return this.underWay.get(matchId) ?? this.analyses.find(matchId);
  }

  /** Starts an analysis of `total` throws. Throws `Refused` if the address has too many matches waiting. */
  begin(matchId: string, total: number, share: Share): Analysis {
    const advice: Advice[] = [];
    const analysis = this.underWay.get(matchId) ?? { version: ANALYSIS_VERSION, total, advice };
    if (total === 0 || analysis.advice !== advice) return analysis;

    const queue = this.queues.get(share) ?? new PQueue({ concurrency: 1 });
    const room = this.underWay.size < CROWDED_QUEUE ? QUEUED.analyses : 1;
    if (share.limited && queue.size + queue.pending >= room)
      throw new Refused({ code: "analysisBusy" });
    this.queues.set(share, queue);
    this.underWay.set(matchId, analysis);
    queue
      .add(() => this.work(matchId, advice, share))
      .catch((error: Error) =>
        log.warn({ match: matchId, cause: error.message }, "An analysis failed"),
      )
      .finally(() => this.underWay.delete(matchId));
    return analysis;
  }

  private async work(matchId: string, advice: Advice[], share: Share): Promise<void> {
    const { record, timeline } = (await this.store.matches.byId(matchId, share))!;
    const { moments, match } = timeline;
    const conditions = revealedConditions(match, record);
    for (const { before, sliding } of moments)
      advice.push(
        await this.computerPool.advise({ ...before, conditions }, sliding.lastShot!.call, share),
      );
    await this.analyses.save(matchId, {
      version: ANALYSIS_VERSION,
      total: moments.length,
      advice,
    });
  }
}
