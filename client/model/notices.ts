import { signal } from "@preact/signals";

const BRIEF_MS = 3000;

/** One message at a time, shown over the foot of the ice. */
export class Notices {
  readonly message = signal<string | undefined>(undefined);
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** Stays until it is dismissed, so that it can be read and copied. */
  warn(message: string): void {
    clearTimeout(this.timer);
    this.message.value = message;
  }

  /** Goes by itself. */
  mention(message: string): void {
    this.warn(message);
    this.fade();
  }

  /** Lets the message that is showing go by itself. */
  fade(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.clear(), BRIEF_MS);
  }

  clear(): void {
    this.message.value = undefined;
  }
}
