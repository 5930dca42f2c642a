import { availableParallelism } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { Piscina } from "piscina";
import type { Call } from "../../shared/curling/calls.ts";
import type { Match } from "../../shared/match/match.ts";
import type { Advice } from "../../shared/protocol/api.ts";
import { log, logFailure } from "../process/log.ts";
import { planShot, type Plan, type Question } from "./skip.ts";

/** One core is left to the rooms. */
const THREADS = Math.min(4, Math.max(1, availableParallelism() - 1));
const MAX_WAITING = 256;
/** In ms. */
const TIMING = { answer: 15_000, idle: 60_000, giveWay: 50 } as const;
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
    maxQueue: MAX_WAITING,
    idleTimeout: TIMING.idle,
    niceIncrement: NICENESS,
    atomics: "disabled",
  }).on("error", (error: Error) => logFailure("A thinking thread failed", error));
  private asked = 0;

  /** The share of its usual work that the next question gets. With a queue, all think less. */
  get share(): number {
    return Math.min(1, THREADS / (this.asked + 1));
  }

  /** Always answers: if no thread can, a quick look on this one has to do. */
  async plan(question: Question): Promise<Plan> {
    const { share } = this;
    this.asked++;
    try {
      const signal = AbortSignal.timeout(TIMING.answer);
      return (await this.pool.run({ ...question, share }, { name: "planShot", signal })) as Plan;
    } catch (error) {
      log.warn({ cause: (error as Error).message }, "The computer had to throw in haste");
      return planShot({ ...question, share: 0 });
    } finally {
      this.asked--;
    }
  }

  /** Waits until no match wants a thread. */
  async adviseWhenFree(match: Match, played: Call): Promise<Advice> {
    while (this.asked > 0) await sleep(TIMING.giveWay);
    const signal = AbortSignal.timeout(TIMING.answer);
    return (await this.pool.run({ match, played }, { name: "advise", signal })) as Advice;
  }

  close(): Promise<void> {
    return this.pool.destroy();
  }
}
