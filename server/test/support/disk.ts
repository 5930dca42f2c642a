import { spawn } from "node:child_process";
import { once } from "node:events";
import { skip } from "../../../shared/test/support/skip.ts";
import { need } from "./programs.ts";
import { until } from "./wait.ts";

const FAULTS = { hang: "delay_enter=50000000", slow: "delay_exit=20000", fail: "error=EIO" };

/** Has strace make each of a server's syncs hang, take 20 ms or fail, until `mend`. */
export async function troubleDisk(context, { pid }, fault) {
  const calls = "fsync,fdatasync";
  const args = [
    "-f",
    "-p",
    pid,
    "-e",
    `trace=${calls}`,
    "-e",
    "signal=none",
    "-e",
    `inject=${calls}:${FAULTS[fault]}`,
  ];
  const tracer = spawn(need(context, "strace"), args);
  const closed = once(tracer, "close");
  let said = "";
  tracer.stderr.on("data", (chunk) => (said += chunk));
  await until(() => /attached|not permitted/.test(said), "strace to attach");
  if (/not permitted/.test(said)) {
    if (process.env.CI) throw new Error(said);
    skip(context, "this user may not trace a process");
  }
  return {
    /** How many have been begun. */
    syncs: () => said.match(/sync\(/g)?.length ?? 0,
    mend: () => (tracer.kill("SIGKILL"), closed),
  };
}
