import { availableParallelism } from "node:os";
import { Piscina } from "piscina";
import type { PlannedShot, Question } from "../../shared/computer/skip.ts";
import type { Call } from "../../shared/curling/calls.ts";
import type { Turn } from "../../shared/engine/unattended.ts";
import type { Action } from "../../shared/match/actions.ts";
import type { Match } from "../../shared/match/match.ts";
import { Refused } from "../../shared/problems.ts";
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
  // Shots in a match in which no person plays.
  shows: { rank: 1, most: QUEUED.shots },
  hints: { rank: 1, most: QUEUED.hints },
  // An address has one analysis going at a time.
  advice: { rank: 1, most: Infinity },
  // A game on the Tour has one piece of work here at a time.
  tour: { rank: 1, most: QUEUED.tourGames },
} as const;
/** In ms. */
const TIMING = { answer: 60_000, idle: 60_000 } as const;
/** On Linux, this lower priority makes thinking give way to the rooms' ticks. */
const NICENESS = 10;

/** The build puts the worker beside this file. Before the build it is TypeScript, which needs a loader. */
const WORKER = new URL(
  import.meta.url.endsWith(".ts") ? "../../.tools/worker.mjs" : "worker.js",
  import.meta.url,
).href;

/**
 * The threads in which the computer thinks, so that rooms keep their tick meanwhile. Each question gets its
 * whole budget however long it has waited, so a level means the same on a busy server.
 */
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

  /** How many questions are being worked on or are queued. */
  get waiting(): number {
    return this.queue.length;
  }

  /** Plans a shot. Throws `Refused` if the address has too many waiting or the thread fails; then ask again. */
  plan(
    question: Question,
    share = OWN_SHARE,
    kind: "shots" | "shows" = "shots",
  ): Promise<PlannedShot> {
    return this.ask("planShot", question, share, kind);
  }

  hint(question: Question, share: Share): Promise<Hints> {
    return this.ask("hint", question, share, "hints");
  }

  /** Waits until no person's match wants a thread. */
  advise(match: Match, played: Call, share: Share): Promise<Advice> {
    return this.queue.add(share, KINDS.advice, () => this.run("advise", { match, played }));
  }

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

  private ask<Answer>(
    name: string,
    question: Question,
    share: Share,
    kind: keyof typeof KINDS,
  ): Promise<Answer> {
    return this.queue.add(share, KINDS[kind], () =>
      this.run<Answer>(name, question).catch(({ message: cause }: Error) => {
        if (!this.closed) log.warn({ cause }, "The computer could not finish thinking");
        throw new Refused({ code: "serverFailed" });
      }),
    );
  }

  private async run<Answer>(name: string, task: object): Promise<Answer> {
    if (this.closed) throw new Error("The server is stopping.");
    return this.pool.run(task, {
      name,
      signal: AbortSignal.timeout(TIMING.answer),
    }) as Promise<Answer>;
  }
}
