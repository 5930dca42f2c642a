import { createHash, randomBytes } from "node:crypto";
import type { CarryStore } from "../store/carry.ts";
import { seal, unseal } from "./sealing.ts";

/** So that no other secret costs a query. */
const MARK = "copy-";

const digest = (text: string): Buffer => createHash("sha256").update(text).digest();
const hashOf = (secret: string): string => digest(secret).toString("hex");
const keyOf = (copy: string): Buffer => digest(`key ${copy}`);

/**
 * A device's secret is never handed to another browser. That gets a copy: a secret of its own, which
 * stands for the device's until the device ends it.
 */
export class Copies {
  constructor(private readonly store: CarryStore) {}

  async make(secret: string): Promise<string> {
    const [original, copy] = [
      await this.originalOf(secret),
      MARK + randomBytes(16).toString("hex"),
    ];
    await this.store.addCopy({
      device: hashOf(copy),
      original: hashOf(original),
      sealed: seal(original, keyOf(copy)),
    });
    return copy;
  }

  /** The secret for which this one stands. A copy that has been ended stands for itself. */
  async originalOf(secret: string): Promise<string> {
    const row = secret.startsWith(MARK) && (await this.store.copy(hashOf(secret)));
    return row ? unseal(row.sealed, keyOf(secret)) : secret;
  }

  count(original: string): Promise<number> {
    return this.store.countCopies(hashOf(original));
  }

  end(original: string): Promise<void> {
    return this.store.endCopies(hashOf(original));
  }
}
