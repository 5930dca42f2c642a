/** `npm run bench:page`: what the page costs a phone, in bytes, in waiting, and in script time. */
import type { CDPSession, Page } from "playwright-core";
import { launch } from "../../client/test/support/chromium.ts";
import { runCommand } from "../command.ts";
import { startLocalServer } from "../local-server.ts";
import { median, quantile, verdict } from "../statistics.ts";

/** Lighthouse's "slow 4G", as applied to each request. */
const SLOW_4G = {
  offline: false,
  latency: 562.5,
  downloadThroughput: 184_000,
  uploadThroughput: 84_000,
};
const TARGET = { kilobytes: 300, frameMs: 4, idleFrames: 2 } as const;
const PHONE = {
  viewport: { width: 390, height: 664 },
  deviceScaleFactor: 3,
  isMobile: true,
  hasTouch: true,
};

/** Notes how long the script of each animation frame takes. */
function timeFrames(): void {
  const frames: number[] = [];
  Object.assign(window, { frames_: frames });
  const ask = window.requestAnimationFrame.bind(window);
  window.requestAnimationFrame = (draw) =>
    ask((time) => {
      const start = performance.now();
      draw(time);
      frames.push(performance.now() - start);
    });
}

const takeFrames = (page: Page): Promise<number[]> => page.evaluate("frames_.splice(0)");
const scriptSeconds = async (cdp: CDPSession): Promise<number> =>
  (await cdp.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ScriptDuration")!
    .value;

await runCommand("bench:page", {}, async () => {
  const server = await startLocalServer();
  // A name of its own makes this plain HTTP, where browsers take gzip and not the smaller Brotli.
  const browser = await launch([
    "--host-resolver-rules=MAP phone.test 127.0.0.1",
    "--no-proxy-server",
  ]);
  const sizes: number[] = [];
  let passed = true;

  for (const host of ["phone.test", "127.0.0.1"]) {
    const page = await browser.newPage(PHONE);
    const button = (name: string) => page.getByRole("button", { name, exact: true });
    const cdp = await page.context().newCDPSession(page);
    let bytes = 0;
    cdp.on("Network.loadingFinished", ({ encodedDataLength }) => (bytes += encodedDataLength));
    await Promise.all([cdp.send("Network.enable"), cdp.send("Performance.enable")]);
    await cdp.send("Network.emulateNetworkConditions", SLOW_4G);
    await page.addInitScript(`(${timeFrames})()`);

    const start = performance.now();
    const since = (): string => `${((performance.now() - start) / 1000).toFixed(1)} s`;
    await page.goto(server.url.replace("127.0.0.1", host), { waitUntil: "commit" });
    await button("Both teams").waitFor();
    const firstCard = since();
    await button("Both teams").tap();
    await page.locator("canvas").waitFor();
    await button("Throw").tap({ trial: true });
    sizes.push(bytes / 1000);
    console.log(
      `${sizes.length === 1 ? "gzip:  " : "Brotli:"} ${sizes.at(-1)!.toFixed(0)} kB (${TARGET.kilobytes}: ${verdict(sizes.at(-1)! <= TARGET.kilobytes)}), first card at ${firstCard}, sheet drawn and able to throw at ${since()}`,
    );
    passed &&= sizes.at(-1)! <= TARGET.kilobytes;
    if (sizes.length === 1) {
      await page.close();
      continue;
    }

    await cdp.send("Network.emulateNetworkConditions", { ...SLOW_4G, latency: 0 });
    await cdp.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    const frames: number[] = [];
    let script = 0;
    for (const weight of ["3", "8", "5", "Board"]) {
      await button(weight).tap();
      await button("Throw").tap();
      await takeFrames(page);
      script -= await scriptSeconds(cdp);
      await page.waitForTimeout(5000);
      script += await scriptSeconds(cdp);
      frames.push(...(await takeFrames(page)));
    }
    await button("Throw").tap({ trial: true });
    await page.waitForTimeout(2500);
    await takeFrames(page);
    await page.waitForTimeout(10_000);
    const idle = (await takeFrames(page)).length / 10;

    const all = (1000 * script) / frames.length;
    console.log(`Drawing a frame:  ${median(frames).toFixed(1)} ms median, ${quantile(frames, 0.95).toFixed(1)} ms at the 95th percentile, over ${frames.length} frames
All script:       ${all.toFixed(1)} ms a frame (${TARGET.frameMs}: ${verdict(all <= TARGET.frameMs)})
While idle:       ${idle} frames a second (${TARGET.idleFrames}: ${verdict(idle <= TARGET.idleFrames)})`);
    passed &&= all <= TARGET.frameMs && idle <= TARGET.idleFrames;
  }
  await Promise.all([browser.close(), server.stop()]);
  return passed;
});
