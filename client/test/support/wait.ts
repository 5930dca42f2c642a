import { setTimeout as sleep } from "node:timers/promises";

/** Polls until `check` gives something truthy, and returns that. Asking a browser is dear, so it asks ever less often. */
export async function until(check, what = String(check), timeout = 20_000) {
  const since = Date.now();
  for (;;) {
    const result = await check();
    if (result) return result;
    const waited = Date.now() - since;
    if (waited > timeout) throw new Error(`Gave up waiting for: ${what}`);
    await sleep(Math.min(10 + waited / 5, 120));
  }
}
