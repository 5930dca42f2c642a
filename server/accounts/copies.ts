import { createHash } from "node:crypto";
import { DAY } from "../../shared/clock.ts";
import { hashOf, randomHex } from "../process/secrets.ts";
import type { CarryStore } from "./carry-store.ts";
import { seal, unseal } from "./sealing.ts";

/** So that no other secret costs a query. */
const MARK = "copy-";
/** How soon a copy that is in a room is found to have been ended by another process, in ms. */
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

  /** `secret` may be a copy itself. `maker` is the own secret of the browser that hands it on. */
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

  /** The secret for which this one stands. A copy that has been ended stands for itself. */
  async originalOf(secret: string): Promise<string> {
    const row = secret.startsWith(MARK) && (await this.store.copy(hashOf(secret)));
    if (!row) return secret;
    if (Date.now() - Number(row.touched_at) > DAY) await this.store.touchCopy(row.device);
    return unseal(row.sealed, keyOf(secret));
  }

  /** Those of these copies that stand for nothing any more. */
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

  /** Once the copy has been ended, calls `onEnded` at each look. Returns the way to stop that. */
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
