import { signal } from "@preact/signals";

const BRIEF_MS = 3000;

/** One message at a time, shown over the foot of the ice. */
export class Notices {
  readonly message = signal<string | undefined>(undefined);
  /** What someone has just said. It is apart, so that it never pushes out an error. */
  readonly speech = signal<string | undefined>(undefined);
  private speechTimer: ReturnType<typeof setTimeout> | undefined;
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

  overhear(speech: string): void {
    clearTimeout(this.speechTimer);
    this.speech.value = speech;
    this.speechTimer = setTimeout(() => (this.speech.value = undefined), BRIEF_MS);
  }

  clear(): void {
    this.message.value = undefined;
  }
}
