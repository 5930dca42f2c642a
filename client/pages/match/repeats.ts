import type { Messages } from "../../../shared/protocol/messages.ts";

/** The room would take the first of two of these, and refuse the second. */
const ONCE: readonly (keyof Messages)[] = ["remedy", "concede", "decide"];
const DOUBLE_TAP_MS = 1000;

/** Knows the second tap of two from a new request. */
export class Repeats {
  private last: { readonly said: string; readonly at: number } | undefined;

  isRepeat(type: keyof Messages, message: object): boolean {
    if (!ONCE.includes(type)) return false;
    const [before, said, at] = [this.last, JSON.stringify([type, message]), performance.now()];
    if (before?.said === said && at - before.at < DOUBLE_TAP_MS) return true;
    this.last = { said, at };
    return false;
  }

  /** After one that did not go, or was refused. */
  forget(): void {
    this.last = undefined;
  }
}
