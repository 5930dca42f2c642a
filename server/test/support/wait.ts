import { setTimeout as sleep } from "node:timers/promises";

export { sleep };

/** Tests move the other clocks. */
const now = () => 1000 * process.uptime();

/**
 * Polls until `check` gives something truthy, and returns that. Each pause is `easing` of the wait so far.
 * A check that is asynchronous asks another program, so it eases off in any case, to 20 times a second.
 */
export async function until(check, what = String(check), timeout = 20_000, easing = 0) {
  const since = now();
  for (;;) {
    const answer = check();
    const result = await answer;
    if (result) return result;
    const waited = now() - since;
    if (waited > timeout) throw new Error(`Gave up waiting for: ${what}`);
    const sparing = answer instanceof Promise ? Math.min(50, waited / 5) : 0;
    await sleep(Math.max(5, sparing, easing * waited));
  }
}

/** For a route that limits its requests. It asks ever less often: some 150 times in a minute. */
export const untilServed = (check, what, timeout) => until(check, what, timeout, 1 / 20);
