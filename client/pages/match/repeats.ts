import type { Messages } from "../../../shared/protocol/messages.ts";

/** Messages that the room accepts once, and refuses if they are repeated. */
const ONCE: readonly (keyof Messages)[] = ["remedy", "concede", "decide"];
const DOUBLE_TAP_MS = 1000;

/** Tells an accidental double tap from a new request. */
export class Repeats {
  private last: { readonly said: string; readonly at: number } | undefined;

  isRepeat(type: keyof Messages, message: object): boolean {
    if (!ONCE.includes(type)) return false;
    const [before, said, at] = [this.last, JSON.stringify([type, message]), performance.now()];
    if (before?.said === said && at - before.at < DOUBLE_TAP_MS) return true;
    this.last = { said, at };
    return false;
  }

  /** Forgets the last message, after it failed to send or was refused. */
  forget(): void {
    this.last = undefined;
  }
}
