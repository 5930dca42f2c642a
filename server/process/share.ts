/** Each address has a share of the process, so that what one asks for is never at the others' cost. */
import type { IncomingMessage } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { ipKeyGenerator } from "express-rate-limit";
import { TokenBucket } from "limiter";
import { LRUCache } from "lru-cache";
import PQueue from "p-queue";
import proxyAddress from "proxy-addr";
import { Refused, type Problem } from "../../shared/problems.ts";
import type { Config } from "./config.ts";
import { ALLOWANCES, THREAD } from "./limits.ts";

type Allowance = keyof typeof ALLOWANCES;
type Terms = Pick<Config, "rateLimits" | "timeScale">;

const MOST_ADDRESSES = 50_000;
/** In ms: how long it takes for use of the thread to be mostly forgotten. */
const MEMORY = 5000;
/** An address that has lately had this much of the thread is a heavy user. */
const HEAVY = 0.15;

export function fullBucket(burst: number, perSecond: number): TokenBucket {
  const bucket = new TokenBucket({
    bucketSize: burst,
    tokensPerInterval: perSecond,
    interval: "second",
  });
  return Object.assign(bucket, { content: burst });
}

/** All the time charged so far, by which work that lies within other work is paid for once. */
let charged = 0;

export class Share {
  sockets = 0;
  /** Throws under way. */
  slides = 0;
  private readonly buckets = new Map<Allowance, TokenBucket>();
  /** In ms of the thread. It may go below 0. */
  private readonly credit = fullBucket(THREAD.burst, 1000 * THREAD.share);
  private readonly turns = new PQueue({ concurrency: 1 });
  private used = { ms: 0, at: 0 };

  /** `rivals` is common to the addresses of one server, and leaves out that server's own work. */
  constructor(
    private readonly terms: Terms,
    private readonly rivals: { heaviest?: Share } = {},
  ) {}

  get limited(): boolean {
    return this.terms.rateLimits;
  }

  /** Returns false, and takes nothing, if there is none left. */
  take(name: Allowance): boolean {
    return !this.limited || this.bucket(name).tryRemoveTokens(1);
  }

  /** Does `work` at the price of one from each of `names`, which is given back if it fails. */
  async afford(
    names: readonly Allowance[],
    problem: Problem,
    work: () => Promise<void>,
  ): Promise<void> {
    const taken = names.filter((name) => this.take(name));
    try {
      if (taken.length < names.length) throw new Refused(problem);
      await work();
    } catch (error) {
      for (const name of taken) this.owe(name, -1);
      throw error;
    }
  }

  affordThrow(work: () => Promise<void>): Promise<void> {
    const problem = { code: "tooManyThrows" } as const;
    if (this.limited && this.slides >= THREAD.slides) throw new Refused(problem);
    return this.afford(["throws", "throwsInDay"], problem, work);
  }

  /** For what can be counted only afterwards. `take` fails until it has been made up. */
  owe(name: Allowance, count: number): void {
    this.bucket(name).content -= count;
  }

  /** For how many ms its stones and moves must wait. Requests stop sooner, and so never starve these. */
  get overdrawn(): number {
    return Math.max(0, this.debt - THREAD.burst / THREAD.share);
  }

  get crowded(): boolean {
    return this.limited && this.turns.size >= THREAD.waiting;
  }

  /** Too much is waiting for another `spareTurn`. */
  get backedUp(): boolean {
    return this.limited && this.turns.size >= THREAD.waitingToFollow;
  }

  /** Whether another address is a heavy user and this is not, so that the other is turned away first. */
  get outweighed(): boolean {
    return this.lately <= HEAVY && (this.rivals.heaviest?.lately ?? 0) > HEAVY;
  }

  /** Does `work` now, and charges its time. */
  spend<T>(work: () => T): T {
    const stop = this.meter();
    try {
      return work();
    } finally {
      stop();
    }
  }

  /**
   * Resolves when this address may do one short piece of work, which is charged up to its next wait.
   * It gets at most one in each round of the event loop, so addresses take turns.
   */
  turn(urgent = false): Promise<void> {
    return this.queueFor(Number(urgent));
  }

  /** A turn that comes after all the address's others. */
  spareTurn(): Promise<void> {
    return this.queueFor(-1);
  }

  private queueFor(priority: number): Promise<void> {
    return new Promise((begin) => {
      const round = async (): Promise<void> => {
        const wait = priority > 0 ? this.overdrawn : this.debt;
        if (wait > 0) await sleep(wait);
        let stop: () => void;
        // All that follows from the first of these, without waiting, is done before the second.
        setImmediate(() => ((stop = this.meter()), begin()));
        await new Promise<void>((end) => setImmediate(() => (stop(), end())));
      };
      void this.turns.add(round, { priority });
    });
  }

  /** Like an urgent `turn`, but with no wait at all if the address has had none in this round. */
  soon<T>(work: () => Promise<T>): Promise<T> {
    if (!this.limited) return this.spend(work);
    if (this.turns.pending > 0) return this.turn(true).then(work);
    void this.turn(true);
    return this.spend(work);
  }

  /** In how many ms it will be back within its share of the thread. */
  private get debt(): number {
    this.credit.drip();
    return this.limited ? Math.max(0, -this.credit.content / THREAD.share) : 0;
  }

  /** The share of the thread that it has had in the last few seconds. */
  private get lately(): number {
    return (this.used.ms * Math.exp((this.used.at - performance.now()) / MEMORY)) / MEMORY;
  }

  private meter(): () => void {
    const [from, chargedBefore] = [performance.now(), charged];
    return () => {
      const at = performance.now();
      const ms = at - from - (charged - chargedBefore);
      charged += ms;
      this.credit.drip();
      // A stall of the whole process is nobody's fault, and must not leave a long debt.
      this.credit.content = Math.max(this.credit.content - ms, -10 * THREAD.burst);
      this.used = { ms: this.lately * MEMORY + ms, at };
      if (this.lately > (this.rivals.heaviest?.lately ?? 0)) this.rivals.heaviest = this;
    };
  }

  private bucket(name: Allowance): TokenBucket {
    if (!this.buckets.has(name)) {
      const { burst, perSecond } = ALLOWANCES[name];
      const pace = "paced" in ALLOWANCES[name] ? this.terms.timeScale : 1;
      this.buckets.set(name, fullBucket(burst, pace * perSecond));
    }
    return this.buckets.get(name)!;
  }
}

/** For the server's own work. */
export const OWN_SHARE = new Share({ rateLimits: false, timeScale: 1 });

export class Shares {
  private readonly byAddress = new LRUCache<string, Share>({ max: MOST_ADDRESSES });
  private readonly rivals = {};

  constructor(private readonly config: Terms & Pick<Config, "trustProxy">) {}

  /** An IPv6 /56 is one address. */
  addressOf(request: IncomingMessage): string {
    return ipKeyGenerator(proxyAddress(request, this.config.trustProxy) ?? "");
  }

  at(address: string): Share {
    if (!this.byAddress.has(address))
      this.byAddress.set(address, new Share(this.config, this.rivals));
    return this.byAddress.get(address)!;
  }

  of(request: IncomingMessage): Share {
    return this.at(this.addressOf(request));
  }
}
