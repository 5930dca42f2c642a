import { signal } from "@preact/signals";
import { troubleOf, type Way } from "./ways.ts";

const BRIEF_MS = 3000;

/** One message at a time, shown over the foot of the ice. */
export class Notices {
  readonly message = signal<string | undefined>(undefined);
  /** The button that goes with it. */
  readonly way = signal<Way | undefined>(undefined);
  /** What someone has just said. It is apart, so that it never pushes out an error. */
  readonly speech = signal<string | undefined>(undefined);
  private speechTimer: ReturnType<typeof setTimeout> | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** Stays until it is dismissed, so that it can be read and copied. */
  warn(message: string, way?: Way): void {
    clearTimeout(this.timer);
    this.message.value = message;
    this.way.value = way;
  }

  /** For a request that failed. `retry` makes it again. */
  report(error: unknown, retry: () => void): void {
    const { message, way } = troubleOf(error, retry);
    this.warn(message, way);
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

  overhear(speech: string): void {
    clearTimeout(this.speechTimer);
    this.speech.value = speech;
    this.speechTimer = setTimeout(() => (this.speech.value = undefined), BRIEF_MS);
  }

  clear(): void {
    this.message.value = undefined;
  }
}
