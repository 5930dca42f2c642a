import { availableParallelism } from "node:os";
import { Piscina } from "piscina";
import type { PlannedShot, Question } from "../../shared/computer/skip.ts";
import type { Call } from "../../shared/curling/calls.ts";
import type { Turn } from "../../shared/engine/unattended.ts";
import type { Action } from "../../shared/match/actions.ts";
import type { Match } from "../../shared/match/match.ts";
import { iceOf } from "../../shared/match/settings.ts";
import type { Advice, Hints } from "../../shared/protocol/api.ts";
import type { MatchRecord } from "../../shared/record/record.ts";
import type { Review } from "../../shared/tour/review.ts";
import { FairQueue } from "../process/fair-queue.ts";
import { QUEUED } from "../process/limits.ts";
import { log, logFailure } from "../process/log.ts";
import { OWN_SHARE, type Share } from "../process/share.ts";

/** One core is left to the rooms. */
const THREADS = Math.min(4, Math.max(1, availableParallelism() - 1));
const KINDS = {
  shots: { rank: 0, most: QUEUED.shots },
  // For a match in which no person plays.
  shows: { rank: 1, most: QUEUED.shots },
  hints: { rank: 1, most: QUEUED.hints },
  // An address has one analysis going at a time.
  advice: { rank: 1, most: Infinity },
  // A game on the Tour has one piece of work here at a time.
  tour: { rank: 1, most: QUEUED.tourGames },
} as const;
/** In ms. */
const TIMING = { answer: 15_000, idle: 60_000 } as const;
/** On Linux, thinking gives way to the rooms' ticks. */
const NICENESS = 10;

/** The build puts the worker beside this file. Before the build it is TypeScript, which needs a loader. */
const WORKER = new URL(
  import.meta.url.endsWith(".ts") ? "../../.tools/worker.mjs" : "worker.js",
  import.meta.url,
).href;

/** The threads in which the computer thinks, so that rooms keep their tick meanwhile. */
export class ComputerPool {
  readonly pool = new Piscina({
    filename: WORKER,
    minThreads: 0,
    maxThreads: THREADS,
    idleTimeout: TIMING.idle,
    niceIncrement: NICENESS,
    atomics: "disabled",
  }).on("error", (error: Error) => logFailure("A thinking thread failed", error));
  private closed = false;
  private readonly queue = new FairQueue(THREADS);
  /** How many shots each address is waiting for. */
  private readonly asked = new Map<Share, number>();

  /** The share of its usual work that the busiest address's next question gets. */
  get share(): number {
    return Math.min(1, ...[...this.asked.values()].map((count) => this.effort(count + 1)));
  }

  /** Always answers, unless the address has too many waiting, which is `Refused`. */
  plan(
    question: Question,
    share = OWN_SHARE,
    kind: "shots" | "shows" = "shots",
  ): Promise<PlannedShot> {
    return this.ask("planShot", question, share, kind, plainDraw(question.match));
  }

  hint(question: Question, share: Share): Promise<Hints> {
    return this.ask("hint", question, share, "hints", { shots: [] });
  }

  /** Waits until no person's match wants a thread. */
  advise(match: Match, played: Call, share: Share): Promise<Advice> {
    return this.queue.add(share, KINDS.advice, () => this.run("advise", { match, played }));
  }

  /** It gets its whole budget however long it has waited, so the load has no say in what happens. */
  playTurn(turn: Turn, share: Share): Promise<Action[]> {
    return this.queue.add(share, KINDS.tour, () => this.run("playTurn", turn));
  }

  review(record: MatchRecord, share: Share): Promise<Review> {
    return this.queue.add(share, KINDS.tour, () => this.run("reviewOf", record));
  }

  close(): Promise<void> {
    this.closed = true;
    return this.pool.destroy();
  }

  private async ask<Answer>(
    name: string,
    question: Question,
    share: Share,
    kind: keyof typeof KINDS,
    otherwise: Answer,
  ): Promise<Answer> {
    this.count(share, 1);
    try {
      return await this.queue.add(share, KINDS[kind], () =>
        this.run<Answer>(name, { ...question, share: this.effort(this.asked.get(share)!) })
          .catch((error: Error) => {
            if (this.closed) return otherwise;
            log.warn({ cause: error.message }, "The computer had to throw in haste");
            return this.run<Answer>(name, { ...question, share: 0 });
          })
          .catch(() => otherwise),
      );
    } finally {
      this.count(share, -1);
    }
  }

  /** The threads are shared among the addresses, and an address's part among its `questions`. */
  private effort(questions: number): number {
    return Math.min(1, THREADS / (this.asked.size * questions));
  }

  private count(share: Share, change: number): void {
    const count = (this.asked.get(share) ?? 0) + change;
    if (count > 0) this.asked.set(share, count);
    else this.asked.delete(share);
  }

  private async run<Answer>(name: string, task: object): Promise<Answer> {
    if (this.closed) throw new Error("The server is stopping.");
    return this.pool.run(task, {
      name,
      signal: AbortSignal.timeout(TIMING.answer),
    }) as Promise<Answer>;
  }
}

/** For when no thread will think. Nothing is searched on the rooms' own. */
const plainDraw = (match: Match): PlannedShot => ({
  broom: iceOf(match).buttonBroom,
  weight: "7",
  curl: "cw",
  intent: "draw",
});
