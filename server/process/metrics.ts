import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from "prom-client";
import type { Load } from "./load.ts";

export const throwsPlayed = new Counter({
  name: "hogline_throws_total",
  help: "Throws played out",
  registers: [],
});
export const refusals = new Counter({
  name: "hogline_refusals_total",
  help: "Messages refused",
  labelNames: ["reason"],
  registers: [],
});
export const storeSeconds = new Histogram({
  name: "hogline_store_seconds",
  help: "Time that a database query takes",
  buckets: [0.001, 0.005, 0.02, 0.1, 0.5, 2],
  registers: [],
});

/** All of this process's metrics. Node's own cost a timer, so they start only when this is called. */
export function startMetrics(
  load: Load,
  stats: { readonly roomCount: number; readonly ccu: number },
  pool: { readonly waiting: number },
): Registry {
  const register = new Registry();
  for (const metric of [throwsPlayed, refusals, storeSeconds]) register.registerMetric(metric);
  collectDefaultMetrics({ register, eventLoopMonitoringPrecision: 50 });

  const gauge = (name: string, help: string, read: () => number): Gauge =>
    new Gauge({
      name: `hogline_${name}`,
      help,
      registers: [register],
      collect() {
        this.set(read());
      },
    });
  gauge("rooms", "Rooms in memory", () => stats.roomCount);
  gauge("clients", "Connected sessions", () => stats.ccu);
  gauge("slides", "Throws under way", () => load.slides);
  gauge("full", "1 while new rooms are turned away for load", () => Number(load.full));
  gauge("thinking", "Questions that the computer has yet to answer", () => pool.waiting);
  return register;
}
