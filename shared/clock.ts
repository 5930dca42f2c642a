/** Time, for code that runs both in Node and in a page. All times are in ms. */

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export interface Clock {
  /** The time since an arbitrary start. It never goes back. */
  now(): number;
  sleep(ms: number): Promise<void>;
}

declare const performance: { now(): number };
declare function setTimeout(run: () => void, ms: number): unknown;

export const SYSTEM_CLOCK: Clock = {
  now: () => performance.now(),
  sleep: (ms) => new Promise((resolve) => setTimeout(resolve, ms)),
};

interface Trying {
  /** The pause after each failure. */
  readonly every: number;
  /** Checked before each try. If it is false, `keepTrying` gives up and returns undefined. */
  wanted?(): boolean;
  /** Whether an error may be temporary, and so is worth a retry. Any other error is thrown. */
  passes?(error: unknown): boolean;
  readonly clock?: Clock;
}

/** Does `work` again and again until it succeeds. */
export async function keepTrying<T>(
  work: () => Promise<T>,
  { every, wanted = () => true, passes = () => true, clock = SYSTEM_CLOCK }: Trying,
): Promise<T | undefined> {
  while (wanted()) {
    try {
      return await work();
    } catch (error) {
      if (!passes(error)) throw error;
    }
    await clock.sleep(every);
  }
  return undefined;
}
