// Loaded into a server that is being measured. Plain JavaScript, so that the server needs no loader.
import { monitorEventLoopDelay } from "node:perf_hooks";
import { isMainThread } from "node:worker_threads";

const RESOLUTION_MS = 10;
const delay = monitorEventLoopDelay({ resolution: RESOLUTION_MS });

if (isMainThread) {
  // Colyseus takes a channel to a parent for PM2, and would start reporting to it.
  const send = process.send.bind(process);
  delete process.send;
  process.on(
    "message",
    (/** @type {{ collect?: boolean, watchLoop?: boolean }} */ { collect, watchLoop }) => {
      const loopDelay = delay.count > 0 ? delay.percentile(99) / 1e6 - RESOLUTION_MS : 0;
      delay.reset();
      if (watchLoop) delay.enable();
      const { user, system } = process.cpuUsage();
      if (collect) globalThis.gc();
      const { rss, heapUsed, external } = process.memoryUsage();
      send({
        cpu: (user + system) / 1000,
        at: performance.now(),
        rss,
        heap: heapUsed + external,
        loopDelay,
      });
    },
  );
}
