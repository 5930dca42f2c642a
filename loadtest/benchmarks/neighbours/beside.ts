import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { setPriority } from "node:os";
import { join } from "node:path";
import { HOST_PASSWORD, LOADS } from "./loads.ts";

/** The server's settings that a heavy visitor needs. */
export const FOR_VISITORS = {
  RATE_LIMITS: "on",
  TRUST_PROXY: "1",
  MONITOR_PASSWORD: HOST_PASSWORD,
};

/** The loads in an option's `list`, which has commas between them. */
export function loadsIn(option: string, list: string): string[] {
  const loads = list.split(",");
  if (loads.every((load) => load in LOADS)) return loads;
  throw new Error(`--${option} takes some of: ${Object.keys(LOADS).join(", ")}.`);
}

/** Starts a heavy visitor, who goes on until they are killed or this process ends. */
export async function startHeavy(url: string, load: string): Promise<ChildProcess> {
  const heavy = fork(join(import.meta.dirname, "heavy.ts"), [url, load]);
  await once(heavy, "message");
  // A real one would have a machine of its own.
  setPriority(heavy.pid!, 5);
  return heavy;
}
