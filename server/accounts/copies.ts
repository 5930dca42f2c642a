import { createHash } from "node:crypto";
import { DAY } from "../../shared/clock.ts";
import { hashOf, randomHex } from "../process/secrets.ts";
import type { CarryStore } from "./carry-store.ts";
import { seal, unseal } from "./sealing.ts";

/** The prefix of every copy, so that no other secret costs a query. */
const MARK = "copy-";
/** How often to check whether another process has ended a copy that is in a room, in ms. */
const LOOK_MS = 1000;

const keyOf = (copy: string): Buffer => createHash("sha256").update(`key ${copy}`).digest();

interface Watch {
  readonly hash: string;
  readonly onEnded: () => void;
}

/**
 * A device's secret is never handed to another browser. That gets a copy: a secret of its own, which
 * stands for the device's until the device ends it.
 */
export class Copies {
  private readonly watches = new Set<Watch>();
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly store: CarryStore) {}

  /** Makes a copy of `secret`, which may be a copy itself. `maker` is the handing browser's own secret. */
  async make(secret: string, maker: string): Promise<string> {
    const original = await this.originalOf(secret);
    const copy = MARK + randomHex(16);
    await this.store.addCopy({
      device: hashOf(copy),
      original: hashOf(original),
      parent: hashOf(secret),
      maker: hashOf(maker),
      sealed: seal(original, keyOf(copy)),
      touched_at: Date.now(),
    });
    return copy;
  }

  /** The original secret for a copy. Any other secret, or a copy that has been ended, is returned as it is. */
  async originalOf(secret: string): Promise<string> {
    const row = secret.startsWith(MARK) && (await this.store.copy(hashOf(secret)));
    if (!row) return secret;
    if (Date.now() - Number(row.touched_at) > DAY) await this.store.touchCopy(row.device);
    return unseal(row.sealed, keyOf(secret));
  }

  /** The given copies that are no longer valid. */
  async endedAmong(copies: readonly string[]): Promise<string[]> {
    const standing = await this.store.standing(copies.map(hashOf));
    return copies.filter((copy) => !standing.has(hashOf(copy)));
  }

  /** How many of a browser's codes have been used since it last took its copies back. */
  count(maker: string): Promise<number> {
    return this.store.countCopies(hashOf(maker));
  }

  async end(secret: string): Promise<void> {
    await this.store.endCopies(hashOf(secret));
    await this.look();
  }

  /** Calls `onEnded` at each check once the copy has been ended. Returns a function that stops watching. */
  watch(copy: string, onEnded: () => void): () => void {
    const watch = { hash: hashOf(copy), onEnded };
    this.watches.add(watch);
    this.lookSoon();
    return () => void this.watches.delete(watch);
  }

  private lookSoon(): void {
    if (this.timer) return;
    this.timer = setTimeout(async () => {
      // If the store is down, the next look tries again.
      await this.look().catch(() => {});
      this.timer = undefined;
      if (this.watches.size > 0) this.lookSoon();
    }, LOOK_MS).unref();
  }

  private async look(): Promise<void> {
    const watches = [...this.watches];
    const standing = await this.store.standing([...new Set(watches.map(({ hash }) => hash))]);
    for (const { hash, onEnded } of watches) if (!standing.has(hash)) onEnded();
  }
}
