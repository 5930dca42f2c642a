import { setTimeout as sleep } from "node:timers/promises";
import PQueue from "p-queue";
import { Bucket } from "../../shared/bucket.ts";
import { THREAD } from "./limits.ts";

/** In ms: how long it takes for use of the thread to be mostly forgotten. */
const MEMORY = 5000;
/** An address that has lately had this much of the thread is a heavy user. */
const HEAVY = 0.15;
/** Time is booked once this many ms have built up, since a tick takes little longer than booking it would. */
const BOOKED_FROM = 1;

/** All the ms charged so far, used so that work nested in other work is paid for only once. */
let charged = 0;

/** State shared by all the addresses of one server. */
export interface Rivals {
  heaviest?: ThreadShare;
}

/** One address's part of the rooms' thread: times its work, and gives it turns. */
export class ThreadShare {
  /** The thread time that the address may still use, in ms. */
  private readonly credit = new Bucket({ burst: THREAD.burst, perSecond: 1000 * THREAD.share });
  private readonly turns = new PQueue({ concurrency: 1 });
  private used = { ms: 0, at: 0 };
  private unbooked = 0;

  constructor(
    private readonly limited: boolean,
    private readonly rivals: Rivals,
  ) {}

  /** How many ms the address's stones and moves must wait. Requests stop sooner, and so never starve them. */
  get overdrawn(): number {
    return Math.max(0, this.debt - THREAD.burst / THREAD.share);
  }

  get crowded(): boolean {
    return this.limited && this.turns.size >= THREAD.waiting;
  }

  /** Whether too much is waiting to accept another `spareTurn`. */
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
        // Node runs all promise callbacks between two immediates, so the meter times just the caller's work.
        setImmediate(() => ((stop = this.meter()), begin()));
        await new Promise<void>((end) => setImmediate(() => (stop(), end())));
      };
      void this.turns.add(round, { priority });
    });
  }

  /** Runs `work` in an urgent `turn`, or at once if the address has had no turn in this round. */
  soon<T>(work: () => Promise<T>): Promise<T> {
    if (!this.limited) return this.spend(work);
    if (this.turns.pending > 0) return this.turn(true).then(work);
    void this.turn(true);
    return this.spend(work);
  }

  /** The ms until the address is back within its share of the thread. */
  private get debt(): number {
    return this.limited ? Math.max(0, -this.credit.left / THREAD.share) : 0;
  }

  /** The fraction of the thread that the address has had in the last few seconds. */
  private get lately(): number {
    return (this.used.ms * Math.exp((this.used.at - performance.now()) / MEMORY)) / MEMORY;
  }

  /** Starts timing a piece of work, and returns a function that stops it. */
  private meter(): () => void {
    const from = performance.now() - charged;
    return () => this.charge(performance.now() - charged - from);
  }

  private charge(ms: number): void {
    charged += ms;
    this.unbooked += ms;
    if (this.unbooked < BOOKED_FROM) return;
    // A stall of the whole process is nobody's fault, and must not leave a long debt.
    this.credit.owe(Math.min(this.unbooked, this.credit.left + 10 * THREAD.burst));
    this.used = { ms: this.lately * MEMORY + this.unbooked, at: performance.now() };
    this.unbooked = 0;
    if (this.lately > (this.rivals.heaviest?.lately ?? 0)) this.rivals.heaviest = this;
  }
}
