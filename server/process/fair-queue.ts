import PQueue from "p-queue";
import { Refused } from "../../shared/problems.ts";
import { CROWDED_QUEUE } from "./limits.ts";
import type { Share } from "./share.ts";

const ROUNDS_IN_RANK = 2 ** 40;

interface Kind {
  /** The most work of this kind that one address may have in the queue. */
  readonly most: number;
  /** All work of a lower rank goes first. */
  readonly rank?: number;
}

/** A bounded queue that takes addresses in turn, however much each has put in it. */
export class FairQueue {
  private readonly queue: PQueue;
  /** An address's next piece of work of a kind is in the round after its last. */
  private readonly askers = new Map<Kind, Map<Share, { count: number; round: number }>>();
  /** The current round of each rank. */
  private readonly rounds: number[] = [];

  constructor(concurrency: number) {
    this.queue = new PQueue({ concurrency });
  }

  get length(): number {
    return this.queue.size + this.queue.pending;
  }

  /** Throws `Refused` at once if there is no room. */
  async add<T>(share: Share, kind: Kind, work: () => Promise<T>): Promise<T> {
    const { most, rank = 0 } = kind;
    if (!this.askers.has(kind)) this.askers.set(kind, new Map());
    const askers = this.askers.get(kind)!;
    const asker = askers.get(share) ?? { count: 0, round: 0 };
    const room = this.queue.size < CROWDED_QUEUE ? most : 1;
    if (share.limited && asker.count >= room) throw new Refused({ code: "busy" });
    const round = (asker.round = Math.max(asker.round, this.rounds[rank] ?? 0) + 1);
    asker.count++;
    askers.set(share, asker);
    const task = (): Promise<T> => {
      this.rounds[rank] = round;
      return work();
    };
    try {
      return await this.queue.add(task, { priority: -(rank * ROUNDS_IN_RANK + round) });
    } finally {
      if (--asker.count === 0) askers.delete(share);
    }
  }
}
