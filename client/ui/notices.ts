import { signal } from "@preact/signals";
import { type NextStep, troubleOf } from "./next-steps.ts";

const BRIEF_MS = 3000;

/** One message at a time, shown over the foot of the ice. */
export class Notices {
  readonly message = signal<string | undefined>(undefined);
  /** The button that goes with the message. */
  readonly nextStep = signal<NextStep | undefined>(undefined);
  /** What someone has just said. It is kept apart from `message`, so that it never pushes out an error. */
  readonly speech = signal<string | undefined>(undefined);
  private speechTimer: ReturnType<typeof setTimeout> | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** Shows a message that stays until it is dismissed, so that it can be read and copied. */
  warn(message: string, nextStep?: NextStep): void {
    clearTimeout(this.timer);
    this.message.value = message;
    this.nextStep.value = nextStep;
  }

  /** Reports a request that failed. `retry` makes the request again. */
  report(error: unknown, retry: () => void): void {
    const { message, nextStep } = troubleOf(error, retry);
    this.warn(message, nextStep);
  }

  /** Shows a message that goes away by itself. */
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
