import { signal } from "@preact/signals";
import { recall, remember } from "../../device/storage.ts";

/** One hint is shown on each of a newcomer's first turns. */
const HINTS = ["throw", "broom", "weight"] as const;
export type Hint = (typeof HINTS)[number];

/** Each hint goes for good once the player has done what it says, or has thrown with it in view. */
export class Hints {
  readonly current = signal<Hint | undefined>(undefined);
  private readonly learned = new Set(recall("hints")?.split(","));

  constructor() {
    this.showNext();
  }

  learn(hint: Hint): void {
    if (this.learned.has(hint)) return;
    remember("hints", [...this.learned.add(hint)].join());
    if (this.current.peek() === hint) this.current.value = undefined;
  }

  thrown(): void {
    this.learn(this.current.peek() ?? "throw");
    this.showNext();
  }

  private showNext(): void {
    this.current.value = HINTS.find((hint) => !this.learned.has(hint));
  }
}
