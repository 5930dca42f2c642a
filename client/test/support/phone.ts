import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { until } from "../../../server/test/support/wait.ts";
import { COLOUR, TEAM_COLOUR } from "../../sheet/scene/theme.ts";

export { CHROMIUM, launch } from "./chromium.ts";

/** A device with its own storage, touched the way a finger does and read the way an eye does. */
export class Phone {
  errors = [];
  requests = [];

  static async open(
    browser,
    url,
    { width = 390, height = 664, ratio = 2, before, waitUntil, ...more } = {},
  ) {
    const phone = new Phone();
    phone.context = await browser.newContext({
      viewport: { width, height },
      deviceScaleFactor: ratio,
      isMobile: true,
      hasTouch: true,
      ...more,
    });
    phone.context.setDefaultTimeout(20_000);
    const page = (phone.page = await phone.context.newPage());
    phone.cdp = await phone.context.newCDPSession(page);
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
    await before?.(phone);
    await page.goto(url, { waitUntil });
    return phone;
  }

  async close() {
    await this.context.close();
    assert.deepEqual(this.errors, []);
  }

  get code() {
    return new URL(this.page.url()).searchParams.get("room");
  }

  button = (name) => this.page.getByRole("button", { name, exact: true });
  tap = (name) => this.button(name).tap();
  box = (id) => this.page.locator(`#${id}`).boundingBox();
  sees = (words) => this.page.getByText(words).first().waitFor();
  /** The HUD's words, as a screen reader gets them. */
  score = () => this.page.locator("#hud p").first().textContent();
  status = () => this.page.locator("#hud p").last().textContent();
  statusSays = (pattern) =>
    until(async () => pattern.test(await this.status()), `${pattern}`).catch(async () =>
      assert.match(await this.status(), pattern),
    );
  canThrow = async () =>
    (await this.button("Throw").count()) > 0 && this.button("Throw").isEnabled();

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

  /** Lets a stone go by hand. The touches carry their own times, so a slow machine changes nothing. */
  async stroke({ ms = 1000, aside = 0, push = 0.6 } = {}) {
    await this.button("Delivery").tap({ trial: true });
    const { x, y, width, height } = await this.button("Delivery").boundingBox();
    const since = Date.now() / 1000 - ms / 1000;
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

  /** Rubs the pad for as long as `needed` says so. */
  async rub(needed) {
    const { x, y, height } = await this.button("Sweep").boundingBox();
    const at = (turn) => ({ x: x + 40 + 200 * (turn % 2), y: y + height / 2 });
    await this.touch("touchStart", at(0));
    for (let turn = 1; await needed(); turn++) await this.touch("touchMove", at(turn));
    await this.touch("touchEnd");
  }

  /** Waits until the browser has shown so many more frames. */
  frames = (count) =>
    this.page.evaluate(async (left) => {
      while (left-- > 0) await new Promise(requestAnimationFrame);
    }, count);

  /** Waits until the canvas has a picture on it that has stopped changing. */
  async still() {
    await this.page.locator("canvas").waitFor();
    let last;
    return until(async () => {
      await this.frames(9);
      const before = last;
      const image = await this.page.evaluate(() => document.querySelector("canvas").toDataURL());
      last = createHash("sha1").update(image).digest("hex");
      return last === before && last;
    }, "a still picture");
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
        const found = { left: Infinity, right: -Infinity, top: Infinity, bottom: -Infinity };
        for (let i = 0; i < w * h; i++) {
          if (((data[4 * i] << 16) | (data[4 * i + 1] << 8) | data[4 * i + 2]) !== rgb) continue;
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
  before: ({ context }) =>
    context.addInitScript((all) => {
      if (location.protocol !== "http:" || localStorage.length > 0) return;
      for (const [key, value] of Object.entries(all)) localStorage.setItem(`hogline.${key}`, value);
    }, items),
});
export const signedInAs = ({ token }) => holding({ token });

export const TELEVISION = { width: 1280, height: 720, ratio: 1, isMobile: false, hasTouch: false };
