/** The page's link to the worker that runs the engine and the computer. The worker is most of the download. */
import { type Remote, wrap } from "comlink";
import { siteUrl } from "../device/address.ts";
import { Failed } from "../device/api.ts";
import { noteBuild } from "../device/updates.ts";
import type { Engine } from "../engine/engine.ts";
// oxlint-disable-next-line import/default -- Vite builds the worker, and gives its address.
import workerUrl from "../engine/worker.ts?worker&url";
import { text } from "../strings/text.ts";

let starting: Promise<{ readonly engine: Remote<Engine> }> | undefined;
let running = false;

/** Throws `Failed`. */
export function startEngine(): Promise<{ readonly engine: Remote<Engine> }> {
  return (starting ??= new Promise((resolve, reject) => {
    const worker = new Worker(workerUrl, { type: "module" });
    worker.addEventListener(
      "message",
      () => ((running = true), resolve({ engine: wrap(worker) })),
      { once: true },
    );
    worker.addEventListener("error", () => {
      if (running) return;
      starting = undefined;
      worker.terminate();
      // The script may be of a build that the server no longer has.
      fetch(siteUrl("healthz")).then(noteBuild, () => {});
      reject(new Failed(text.connection.unreachable, true));
    });
  }));
}

let fetching: Promise<unknown> | undefined;

/** Fetches the worker's script into the browser's cache, in case the signal is lost later. */
export const fetchEngine = (): Promise<unknown> =>
  (fetching ??= fetch(workerUrl, { priority: "low" })
    .then((response) =>
      response.ok ? response.blob() : Promise.reject(new Error(response.statusText)),
    )
    .catch(() => (fetching = undefined)));

/** Asks the engine. While the engine is still loading, asks the server too and takes the first answer. */
export async function soonest<Answer>(
  here: (engine: Remote<Engine>) => Promise<Answer>,
  onServer: () => Promise<Answer>,
): Promise<Answer> {
  const own = startEngine().then(({ engine }) => here(engine));
  if (running) return own;
  return Promise.any([onServer(), own]).catch(({ errors }: AggregateError) =>
    Promise.reject(errors[0]),
  );
}
