import { setTimeout as sleep } from "node:timers/promises";

export { sleep };

/** Polls until `check` gives something truthy, and returns that. Each pause is `easing` of the wait so far. */
export async function until(check, what = String(check), timeout = 20_000, easing = 0) {
  const since = Date.now();
  for (;;) {
    const result = await check();
    if (result) return result;
    const waited = Date.now() - since;
    if (waited > timeout) throw new Error(`Gave up waiting for: ${what}`);
    await sleep(Math.max(5, easing * waited));
  }
}

/** For a route that limits its requests. It asks ever less often: some 150 times in a minute. */
export const untilServed = (check, what, timeout) => until(check, what, timeout, 1 / 20);
