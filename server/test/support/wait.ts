import { setTimeout as sleep } from "node:timers/promises";

export { sleep };

/** Polls until `check` gives something truthy, and returns that. */
export async function until(check, what = String(check), timeout = 20_000) {
  const deadline = Date.now() + timeout;
  for (;;) {
    const result = await check();
    if (result) return result;
    if (Date.now() > deadline) throw new Error(`Gave up waiting for: ${what}`);
    await sleep(5);
  }
}
