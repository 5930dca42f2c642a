import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { COLOUR, TEAM_COLOUR } from "../../sheet/scene/theme.ts";
import { newTab } from "./tabs.ts";
import { until } from "./wait.ts";

export { CHROMIUM, launch } from "./chromium.ts";

const IN_PAGE = readFileSync(new URL("in-page.js", import.meta.url), "utf8").replace("export ", "");

/** The page's timers of these lengths are cut short, in ms. */
export const HASTE = {
  // Preact runs effects after the next frame, or after this long.
  35: 0,
  // A button that has just appeared waits before it works.
  500: 50,
  // The lobby and an event are looked at again.
  2000: 400,
  // A player who has been called is taken to the game.
  2500: 400,
};

/** Runs in the page. Whether the status matches now, or comes to within a second. */
const hearStatus = (pattern) =>
  new Promise((resolve) => {
    const ear = {
      listen() {
        const status = [...document.querySelectorAll("#hud p")].at(-1);
        if (status && pattern.test(status.textContent)) ear.stop(true);
      },
      stop(heard) {
        observer.disconnect();
        resolve(heard);
      },
    };
    const observer = new MutationObserver(ear.listen);
    observer.observe(document, { subtree: true, childList: true, characterData: true });
    AbortSignal.timeout(1000).addEventListener("abort", () => ear.stop(false));
    ear.listen();
  });

/** A device with its own storage, touched the way a finger does and read the way an eye does. */
export class Phone {
  errors = [];
  requests = [];

  /**
   * Unless told otherwise it asks for reduced motion, draws a frame every `frameGap` ms, has
   * `HASTE`, and is not `audible`. `script` runs ahead of each page. `before` may do anything, and
   * so gets a tab of its own.
   */
  static async open(browser, url, options = {}) {
    const {
      width = 390,
      height = 664,
      ratio = 1,
      script,
      before,
      waitUntil,
      tabs,
      ...rest
    } = options;
    const { storage, frameGap = 130, shortened = HASTE, slideSpeed = 1, audible, ...more } = rest;
    const device = {
      viewport: { width, height },
      deviceScaleFactor: ratio,
      isMobile: true,
      hasTouch: true,
      reducedMotion: "reduce",
      ...more,
    };
    const phone = new Phone();
    phone.tab = await (tabs && !before ? tabs.open(url, device) : newTab(browser, device));
    const { context, page, cdp } = phone.tab;
    Object.assign(phone, { context, page, cdp });
    page.on("pageerror", (error) => phone.errors.push(error.stack));
    // The monitor asks another site for a font, which the policy is there to block.
    page.on(
      "console",
      (line) =>
        /Content Security/.test(line.text()) &&
        !/\/monitor/.test(page.url()) &&
        phone.errors.push(line.text()),
    );
    page.on("request", (request) => phone.requests.push(request.url()));
    try {
      await before?.(phone);
      const habits = { storage, frameGap, shortened, slideSpeed, audible };
      phone.scripts = [await page.addInitScript(`(${IN_PAGE})(${JSON.stringify(habits)})`)];
      if (script) phone.scripts.push(await page.addInitScript(script));
      await page.goto(url, { waitUntil });
    } catch (error) {
      await context.close();
      throw error;
    }
    return phone;
  }

  /** Only a tab that is `sound` may be used again. */
  async close(sound = true) {
    const { tab } = this;
    this.tab = undefined;
    if (tab && sound) await Promise.all(this.scripts.map((each) => each.dispose()));
    await tab?.close(sound);
    assert.deepEqual(this.errors, []);
  }

  get code() {
    return new URL(this.page.url()).searchParams.get("room");
  }

  button = (name) => this.page.getByRole("button", { name, exact: true });
  tap = (name) => this.button(name).tap();
  /** Follows a link, such as a tab. */
  follow = (name) => this.page.getByRole("link", { name, exact: true }).tap();
  /** Opens the menu, and taps these one after another. */
  async menu(...names) {
    for (const name of ["Menu", ...names]) await this.tap(name);
  }
  box = (id) => this.page.locator(`#${id}`).boundingBox();
  sees = (words) => this.page.getByText(words).first().waitFor();
  /** The HUD's words, as a screen reader gets them. */
  score = () => this.page.locator("#hud p").first().textContent();
  status = () => this.page.locator("#hud p").last().textContent();
  /** It is read in the page at every change, so that words which are soon gone are not missed. */
  statusSays = (pattern) =>
    until(() => this.page.evaluate(hearStatus, pattern).catch(() => false), `${pattern}`).catch(
      async () => assert.match(await this.status(), pattern),
    );
  canThrow = async () =>
    (await this.page.getByRole("button", { name: "Throw", exact: true, disabled: false }).count()) >
    0;

  /** Sends one touch event with a point for each finger that is down. */
  touch = (type, ...points) =>
    this.cdp.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: points.map(({ x, y }, id) => ({ x, y, id })),
    });

  async drag(fingers, by, { lift = true } = {}) {
    const at = (share) => fingers.map(({ x, y }) => ({ x: x + by.x * share, y: y + by.y * share }));
    await this.touch("touchStart", ...fingers);
    for (let step = 1; step <= 6; step++) await this.touch("touchMove", ...at(step / 6));
    // A finger that rests before it lifts does not fling.
    await this.frames(6);
    if (lift) await this.touch("touchEnd");
  }

  /** The time so many ms ago, in seconds, for an input. None can be older than the page. */
  async timeBefore(ms) {
    const loaded = await this.page.evaluate(() => performance.timeOrigin);
    await until(() => Date.now() - ms > loaded + 100);
    return (Date.now() - ms) / 1000;
  }

  /** Moves the page's stopwatch on until `words` are seen. Its timers keep their times. */
  seesInTime = (words, step) =>
    until(async () => {
      if (await this.page.getByText(words).first().isVisible()) return true;
      await this.page.evaluate((ms) => window.rig.skip(ms), step);
      return sleep(step / 10);
    }, `${words}`);

  /** Lets a stone go by hand. The touches carry their own times, so a slow machine changes nothing. */
  async stroke({ ms = 1000, aside = 0, push = 0.6 } = {}) {
    await this.button("Delivery").tap({ trial: true });
    const { x, y, width, height } = await this.button("Delivery").boundingBox();
    const since = await this.timeBefore(ms);
    const send = (type, share) =>
      this.cdp.send("Input.dispatchTouchEvent", {
        type,
        timestamp: since + (share * ms) / 1000,
        touchPoints:
          type === "touchEnd"
            ? []
            : [{ x: x + width / 2 + share * aside, y: y + height * (0.84 - share * push) }],
      });
    await Promise.all([
      send("touchStart", 0),
      send("touchMove", 0.5),
      send("touchMove", 0.99),
      send("touchEnd", 1),
    ]);
  }

  /** Rubs the pad, a stroke every `pause` ms, for as long as `needed` says so. */
  async rub(needed, pause = 60) {
    const { x, y, height } = await this.button("Sweep").boundingBox();
    const at = (turn) => ({ x: x + 40 + 200 * (turn % 2), y: y + height / 2 });
    await this.touch("touchStart", at(0));
    for (let turn = 1; await needed(); turn++)
      await Promise.all([this.touch("touchMove", at(turn)), sleep(pause)]);
    await this.touch("touchEnd");
  }

  /** Waits until the browser has shown so many more frames. */
  frames = (count) => this.page.evaluate((left) => window.rig.frames(left), count);

  /** Waits until nothing within `selector` is being animated. */
  animationsOver = (selector = "html") =>
    until(() =>
      this.page.evaluate(
        (within) =>
          document
            .querySelector(within)
            .getAnimations({ subtree: true })
            .every(({ playState }) => playState !== "running"),
        selector,
      ),
    );

  /** Waits until the canvas has a picture on it, and the page has stopped drawing. */
  still = () =>
    until(
      () =>
        this.page.evaluate(async () => {
          if (document.querySelector(".served") || !(await window.rig.rests())) return false;
          const canvas = document.querySelector("canvas");
          return canvas?.getContext("2d").getImageData(0, 0, 1, 1).data[3] > 0;
        }),
      "a still picture",
    );

  /** A checksum of the picture, once it is still. */
  async picture() {
    await this.still();
    return this.page.evaluate(() => {
      const canvas = document.querySelector("canvas");
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return new Int32Array(data.buffer).reduce((sum, each) => (Math.imul(sum, 31) + each) | 0);
    });
  }

  /** Where on the page the ice has exactly this colour: bounds and centre, in CSS pixels. */
  async find(colour, sheet = "#sheet", part = undefined) {
    return this.page.evaluate(
      ([rgb, ice, within]) => {
        const canvas = document.querySelector(`${within} canvas`);
        const origin = canvas.getBoundingClientRect();
        const k = canvas.width / origin.width;
        const [x0, y0] = [(ice.x - origin.x) * k, (ice.y - origin.y) * k].map(Math.ceil);
        const [w, h] = [ice.width * k, ice.height * k].map(Math.floor);
        const { data } = canvas.getContext("2d").getImageData(x0, y0, w, h);
        const pixels = new Uint32Array(data.buffer);
        const [wanted] = new Uint32Array(Uint8Array.of(rgb >> 16, rgb >> 8, rgb, 255).buffer);
        const found = { left: Infinity, right: -Infinity, top: Infinity, bottom: -Infinity };
        for (let i = pixels.indexOf(wanted); i >= 0; i = pixels.indexOf(wanted, i + 1)) {
          const x = origin.x + (x0 + (i % w)) / k;
          const y = origin.y + (y0 + Math.floor(i / w)) / k;
          found.left = Math.min(found.left, x);
          found.right = Math.max(found.right, x + 1 / k);
          found.top = Math.min(found.top, y);
          found.bottom = Math.max(found.bottom, y + 1 / k);
        }
        const { left, right, top, bottom } = found;
        return left < right
          ? { ...found, x: (left + right) / 2, y: (top + bottom) / 2 }
          : undefined;
      },
      [colour, part ?? (await this.page.locator(`${sheet} .ice`).boundingBox()), sheet],
    );
  }

  /** Red, green and blue, averaged over a few pixels to even out the pebble. */
  colourAt = (point) =>
    this.page.evaluate(({ x, y }) => {
      const canvas = document.querySelector("canvas");
      const k = canvas.width / canvas.getBoundingClientRect().width;
      const { data } = canvas.getContext("2d").getImageData(x * k, y * k, 8, 8);
      return [0, 1, 2].map(
        (channel) => data.filter((_, i) => i % 4 === channel).reduce((a, b) => a + b, 0) / 64,
      );
    }, point);

  findHouse = () => this.find(COLOUR.twelveFoot);
  findTeam = (team) => this.find(TEAM_COLOUR[team].stone);

  /** A function from metres on the sheet to page pixels, measured from the drawn 12-foot ring. */
  async ruler() {
    await this.still();
    const house = await this.findHouse();
    const scale = (house.right - house.left) / (12 * 0.3048);
    return (x, y) => ({ x: house.x + x * scale, y: house.y - y * scale });
  }
}

/** Options for a phone that has these in its storage when it is first opened. */
export const holding = (items) => ({
  storage: Object.fromEntries(
    Object.entries(items).map(([key, value]) => [`hogline.${key}`, value]),
  ),
});
export const signedInAs = ({ token }) => holding({ token });

export const TELEVISION = { width: 1280, height: 720, isMobile: false, hasTouch: false };

/** For a test of what moves. The scene counts no frame as longer than this. */
export const MOVING = { reducedMotion: "no-preference", frameGap: 50 };
/** For practice, puzzles and replays, whose pace no server sets. */
export const QUICK_SLIDES = { slideSpeed: 12 };
/** For a test of the page's own pauses. */
export const UNHURRIED = { shortened: {} };
