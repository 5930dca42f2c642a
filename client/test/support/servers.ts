import { startHogline } from "../../../server/test/support/process.ts";
import { freePort } from "../../../server/test/support/programs.ts";

/** The built server. Unless `env` says otherwise, stones slide at 200 times their pace. */
export async function startServer(env) {
  // Without it, a page on loopback would offer no link to others.
  const PORT = String(await freePort());
  const whole = { PORT, PUBLIC_URL: `http://127.0.0.1:${PORT}/`, TIME_SCALE: "200", ...env };
  return Object.assign(await startHogline(whole), { env: whole });
}

const shared = new Map();

/** It lasts as long as the process. Its many tests come from one address, so it has no limits. */
export async function sharedServer({ slow = false } = {}) {
  if (!shared.get(slow)?.alive)
    shared.set(slow, await startServer({ RATE_LIMITS: "off", ...(slow && { TIME_SCALE: "4" }) }));
  return shared.get(slow);
}
