/** `npm run bench:page`: what the page costs a phone, in bytes, in waiting, and in script time. */
import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { CDPSession, Locator, Page } from "playwright-core";
import { launch } from "../../client/test/support/chromium.ts";
import { sum } from "../../shared/math.ts";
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
const TARGET = {
  kilobytes: 300,
  cardSeconds: 1.5,
  throwSeconds: 3,
  againSeconds: 1,
  frameMs: 4,
  idleFrames: 2,
  arenaKilobytes: 80,
} as const;
/** How long a slide is timed for. A swept one takes twice as long. */
const SLIDE_MS = 5000;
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

const buttonOn = (page: Page, name: string): Locator =>
  page.getByRole("button", { name, exact: true });

/** Opens the page as a newcomer on slow 4G, who taps as soon as there is something to tap. */
async function load(page: Page, cdp: CDPSession, url: string, title: string): Promise<boolean> {
  let bytes = 0;
  cdp.on("Network.loadingFinished", ({ encodedDataLength }) => (bytes += encodedDataLength));
  await cdp.send("Network.emulateNetworkConditions", SLOW_4G);

  const start = performance.now();
  const since = (): number => (performance.now() - start) / 1000;
  await page.goto(url, { waitUntil: "commit" });
  await buttonOn(page, "Both teams").waitFor();
  const card = since();
  await buttonOn(page, "Both teams").tap();
  await page.locator("canvas").waitFor();
  await buttonOn(page, "Throw").tap({ trial: true });
  const [ready, kilobytes] = [since(), bytes / 1000];
  const met = [
    kilobytes <= TARGET.kilobytes,
    card <= TARGET.cardSeconds,
    ready <= TARGET.throwSeconds,
  ];
  console.log(
    `${title} ${kilobytes.toFixed(0)} kB (${TARGET.kilobytes}: ${verdict(met[0]!)}), first card at ${card.toFixed(1)} s (${TARGET.cardSeconds}: ${verdict(met[1]!)}), sheet drawn and able to throw at ${ready.toFixed(1)} s (${TARGET.throwSeconds}: ${verdict(met[2]!)})`,
  );
  return met.every(Boolean);
}

/** Opens the bare address again, once the browser has kept the game. */
async function loadAgain(page: Page, cdp: CDPSession, url: string): Promise<boolean> {
  await cdp.send("Network.emulateNetworkConditions", {
    ...SLOW_4G,
    latency: 0,
    downloadThroughput: -1,
  });
  await page.evaluate("navigator.serviceWorker.ready.then(Boolean)");
  await page.goto("about:blank");
  await cdp.send("Network.emulateNetworkConditions", SLOW_4G);
  const start = performance.now();
  await page.goto(url, { waitUntil: "commit" });
  await buttonOn(page, "Both teams").tap();
  await page.locator("canvas").waitFor();
  await buttonOn(page, "Throw").tap({ trial: true });
  const ready = (performance.now() - start) / 1000;
  console.log(
    `Again:   able to throw at ${ready.toFixed(1)} s (${TARGET.againSeconds}: ${verdict(ready <= TARGET.againSeconds)})`,
  );
  return ready <= TARGET.againSeconds;
}

/** Rubs the pad or the ice with one finger, for as long as a slide is timed. */
async function rub(page: Page, cdp: CDPSession, where: string): Promise<void> {
  const { x, y, height } = (await page.locator(where).boundingBox())!;
  const touch = (type: "touchStart" | "touchMove", turn: number): Promise<unknown> =>
    cdp.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: [{ x: x + 140 + 100 * Math.sin(turn), y: y + height / 2 }],
    });
  const end = performance.now() + 2 * SLIDE_MS;
  await touch("touchStart", 0);
  for (let turn = 1; performance.now() < end; turn++) await touch("touchMove", turn);
  await cdp.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

/** Times the frames of four slides, `during` each of which the player waits or sweeps. */
async function slides(
  page: Page,
  cdp: CDPSession,
  title: string,
  during: () => Promise<void>,
): Promise<boolean> {
  const frames: number[] = [];
  let [script, seconds] = [0, 0];
  for (const weight of ["3", "8", "5", "Board"]) {
    await buttonOn(page, weight).tap();
    await buttonOn(page, "Throw").tap();
    await takeFrames(page);
    script -= await scriptSeconds(cdp);
    const start = performance.now();
    await during();
    seconds += (performance.now() - start) / 1000;
    script += await scriptSeconds(cdp);
    frames.push(...(await takeFrames(page)));
  }
  const all = (1000 * script) / frames.length;
  console.log(
    `${title} ${all.toFixed(1)} ms of script a frame (${TARGET.frameMs}: ${verdict(all <= TARGET.frameMs)}), of which drawing is ${median(frames).toFixed(1)} ms at the median and ${quantile(frames, 0.95).toFixed(1)} ms at the 95th percentile, over ${frames.length} frames at ${(frames.length / seconds).toFixed(0)} a second`,
  );
  return all <= TARGET.frameMs;
}

async function idle(page: Page): Promise<boolean> {
  await buttonOn(page, "Throw").tap({ trial: true });
  await page.waitForTimeout(2500);
  await takeFrames(page);
  await page.waitForTimeout(10_000);
  const rate = (await takeFrames(page)).length / 10;
  console.log(
    `Idle:    ${rate} frames a second (${TARGET.idleFrames}: ${verdict(rate <= TARGET.idleFrames)})`,
  );
  return rate <= TARGET.idleFrames;
}

/** The scripts that only the arena needs: its own, and those that it asks for and the sheet has not. */
function arenaSize(): boolean {
  const folder = new URL("../../dist/client/assets/", import.meta.url);
  const names = readdirSync(folder).filter((name) => name.endsWith(".js"));
  const codeOf = (name: string): string => readFileSync(new URL(name, folder), "utf8");
  const needs = (name: string): string[] => [
    name,
    ...names.filter((other) => codeOf(name).includes(`from"./${other}"`)).flatMap(needs),
  ];
  const sheet = needs(names.find((name) => codeOf(name).includes("contextrestored"))!);
  const own = new Set(needs(names.find((name) => name.startsWith("arena-"))!));
  const sizes = [...own]
    .filter((name) => !sheet.includes(name))
    .map((name) => gzipSync(codeOf(name)).length);
  const met = sum(sizes) / 1000 <= TARGET.arenaKilobytes;
  console.log(
    `Arena:   ${(sum(sizes) / 1000).toFixed(0)} kB with gzip (${TARGET.arenaKilobytes}: ${verdict(met)})`,
  );
  return met;
}

await runCommand("bench:page", {}, async () => {
  const server = await startLocalServer();
  // A name of its own makes this plain HTTP, where browsers take gzip and not the smaller Brotli.
  const browser = await launch([
    "--host-resolver-rules=MAP phone.test 127.0.0.1",
    "--no-proxy-server",
  ]);
  async function newPhone(): Promise<[Page, CDPSession]> {
    const page = await browser.newPage(PHONE);
    const cdp = await page.context().newCDPSession(page);
    await Promise.all([cdp.send("Network.enable"), cdp.send("Performance.enable")]);
    await page.addInitScript(`(${timeFrames})()`);
    return [page, cdp];
  }

  const plain = await newPhone();
  const met = [await load(...plain, server.url.replace("127.0.0.1", "phone.test"), "gzip:   ")];
  await plain[0].close();
  const [page, cdp] = await newPhone();
  met.push(await load(page, cdp, server.url, "Brotli: "));
  met.push(await loadAgain(page, cdp, server.url));

  await cdp.send("Network.emulateNetworkConditions", { ...SLOW_4G, latency: 0 });
  await cdp.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  met.push(await slides(page, cdp, "Classic:", () => page.waitForTimeout(SLIDE_MS)));
  met.push(await idle(page));
  async function sweepingGame(): Promise<void> {
    await page.goto(`${server.url}?sweeping=true`);
    await buttonOn(page, "Both teams").tap();
    await page.locator("canvas").waitFor();
  }
  await sweepingGame();
  met.push(await slides(page, cdp, "Arena:  ", () => rub(page, cdp, ".rubbed")));
  met.push(await idle(page), arenaSize());
  await page.keyboard.press("v");
  await sweepingGame();
  met.push(await slides(page, cdp, "Swept:  ", () => rub(page, cdp, ".sweep-pad")));

  await Promise.all([browser.close(), server.stop()]);
  return met.every(Boolean);
});
