import assert from "node:assert/strict";
import { near } from "../../server/test/support/numbers.ts";
import { call, freshCode, GUARDED, join, TICK } from "../../server/test/support/players.ts";
import en from "./support/english.ts";
import fr from "../../shared/strings/languages/fr.ts";
import { SPEED_TABLE } from "../../shared/weights.ts";
import { COLOUR, TEAM_COLOUR } from "../sheet/scene/theme.ts";
import { assertAccessible, assertUnclipped } from "./support/accessible.ts";
import { useBrowser } from "./support/browsers.ts";
import { MOVING } from "./support/phone.ts";
import { until } from "./support/wait.ts";

const LAST_STONE = { hammer: 1, thrown: 15, stones: [{ team: 2, x: 1.2, y: 0.3 }] };

/** Records what the page asks of the device, and lets a test hide it. */
const spy = () => {
  const seen = (globalThis.seen = { tones: [], buzzes: 0, rumbles: 0, locks: 0 });
  const { AudioContext, OscillatorNode, AudioBufferSourceNode } = globalThis;
  globalThis.AudioContext = function () {
    return (globalThis.audio = new AudioContext());
  };
  globalThis.OscillatorNode = function (context, options) {
    return (seen.tones.push(options.frequency), new OscillatorNode(context, options));
  };
  globalThis.AudioBufferSourceNode = function (...args) {
    return (seen.rumbles++, new AudioBufferSourceNode(...args));
  };
  navigator.vibrate = () => seen.buzzes++;
  navigator.wakeLock.request = async () => (
    seen.locks++,
    {
      release() {
        seen.locks--;
      },
    }
  );
  globalThis.setHidden = (value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  };
};

const light = (rgb) =>
  [
    [16, 0.2126],
    [8, 0.7152],
    [0, 0.0722],
  ].reduce(
    (sum, [shift, share]) => sum + share * ((((rgb >> shift) & 255) / 255 + 0.055) / 1.055) ** 2.4,
    0.05,
  );

describe("everyone can play", () => {
  const world = useBrowser();

  it("a whole match from the keyboard, hearing where the stones lie and the result", async () => {
    const code = freshCode();
    const bot = await join(world.server.url, { code, settings: { ends: 1, position: LAST_STONE } });
    const desk = await world.open(`?room=${code}`, {
      width: 1280,
      height: 800,
      isMobile: false,
      hasTouch: false,
    });
    const press = async (...keys) => {
      for (const key of keys) await desk.page.keyboard.press(key);
    };
    const focused = (name) =>
      desk.button(name).evaluate((button) => button === document.activeElement);
    await desk.button("Team 1").waitFor();
    await until(async () => (await press("Tab"), focused("Team 1")));
    await press("Enter");
    await until(() => focused("Throw"));

    await press("w");
    await desk.sees("Team 2: in the 8-foot, 1.20 m right, 0.30 m past the tee");
    await press("p", "8", "t", "ArrowLeft", "Shift+ArrowLeft", "ArrowUp", "Enter");
    await desk.statusSays(/^Team 1 wins 1–0/);
    assert.deepEqual(bot.state.lastShot.call.toJSON(), {
      broom: { x: 1.08, y: 0.1 },
      speed: SPEED_TABLE["8"],
      curl: "ccw",
    });
    await desk.page.locator(".win").waitFor();
    await until(() => focused("Rematch"));
    await press("Enter");
    await until(() => bot.state.phase === "aiming");
  });

  for (const [locale, words, check, claim] of [
    ["en-GB", en, assertUnclipped, "nothing clipped"],
    ["fr-CA", fr, assertAccessible, "nothing serious for axe, and nothing clipped,"],
  ]) {
    it(`with ${claim} on any card in ${locale}`, async function () {
      this.timeout(120_000);
      const code = freshCode();
      const bot = await join(world.server.url, {
        code,
        seat: "both",
        settings: { ...GUARDED, ends: 2 },
      });
      const phone = await world.open(`?room=${code}`, {
        locale,
        width: 320,
        height: 568,
      });
      await phone.button(words.controls.menu).waitFor();
      const visit = async (...names) => {
        for (const name of names) await phone.page.getByRole("button", { name }).first().tap();
        await check(phone, names.join(", "));
      };
      const { controls, seats } = words;

      await visit();
      await visit(controls.menu, words.invite.button);
      assert.equal(await phone.page.locator("html").getAttribute("lang"), locale.slice(0, 2));
      await visit(controls.close, controls.menu, words.computer.title);
      await visit(controls.close, seats.team(1));
      await visit(words.settings.title);
      await visit(controls.close, controls.menu);
      await visit(words.help.title);
      await visit(words.help.all);
      await phone.page.keyboard.press("Escape");
      await visit(words.menu.more);
      await visit(words.names.title);
      await visit(controls.menu, words.menu.more, words.concede.button);
      await visit(words.concede.cancel);
      await bot.play(TICK);
      await phone.sees(words.decision.tick);
      await check(phone, "a decision");
      await visit(words.decision.choices.restore);
      await visit(words.team.say);
      await visit(controls.close);
      await bot.play(call("4", 0));
      await bot.throwAway(13);
      await phone.button(words.result.nextEnd).waitFor();
      await check(phone, "an end's result");
      await visit(words.hud.seeEnd(1));
      await visit(controls.menu, words.concede.button);
      await phone.tap(words.concede.confirm(seats.team(1)));
      await phone.button(words.result.rematch).waitFor();
      await check(phone, "the match's result");
      await visit(words.menu.more);
      await visit(words.menu.home);
      for (const [place, ...rows] of [
        [words.places.me, words.me.record],
        [words.places.me, words.me.settings],
        [words.places.train, words.practice.allDrills],
      ]) {
        await phone.follow(place);
        await phone.button(rows[0]).waitFor();
        await check(phone, place);
        await visit(...rows);
      }
      await visit(controls.close, controls.menu);
      await visit(words.practice.emptySheet);
      await phone.page.goto(`${world.server.url}?learn=5`);
      await visit(controls.curl.ccw);
    });
  }

  it("with the HUD's colours at AA contrast", () => {
    for (const ink of [
      COLOUR.text,
      COLOUR.muted,
      COLOUR.faint,
      TEAM_COLOUR[1].text,
      TEAM_COLOUR[2].text,
    ]) {
      assert.ok(light(ink) / light(COLOUR.panel) >= 4.5, ink.toString(16));
    }
    assert.ok(
      light(COLOUR.twelveFoot) / light(COLOUR.night) >= 4.5 &&
        light(COLOUR.railIce) / light(COLOUR.guardZoneText) >= 4.5,
    );
  });
});

const seen = (phone) => phone.page.evaluate(() => globalThis.seen);

describe("the game and the device", () => {
  const world = useBrowser({ slow: true });

  async function againstBot(options, pace = "brisk") {
    const code = freshCode();
    const settings = { position: { hammer: 1, thrown: 2, stones: [{ team: 1, x: 0, y: 0 }] } };
    const bot = await join(world.server.url, {
      code,
      seat: "team2",
      settings: { ...settings, pace },
    });
    const phone = await world.open(`?room=${code}`, { script: spy, audible: true, ...options });
    await phone.tap("Team 1");
    await phone.sees("Not your turn");
    return { bot, phone };
  }

  it("rumbles, knocks, chimes and buzzes, until it is muted, which it remembers", async () => {
    const { bot, phone } = await againstBot(MOVING, "real");
    await bot.play(call("normal", -0.37));
    await until(() => phone.canThrow());
    const { tones, rumbles, buzzes } = await seen(phone);
    assert.deepEqual(
      [tones.filter((pitch) => pitch === 190).length, tones.includes(880)],
      [1, true],
    );
    assert.ok(rumbles > 0 && buzzes >= 2);

    await phone.tap("Menu");
    await phone.tap("Mute");
    await phone.page.reload();
    await phone.tap("Throw");
    await phone.sees("Not your turn");
    assert.deepEqual(await seen(phone), { tones: [], buzzes: 0, rumbles: 0, locks: 1 });
  });

  it("shows the turn in a hidden tab's title, and gets sound and the wake lock back on return", async () => {
    const { bot, phone } = await againstBot();
    await until(async () => (await seen(phone)).locks === 1);
    await phone.page.evaluate(() => (globalThis.setHidden(true), globalThis.audio.suspend()));
    await bot.play(call("peel", 1));
    await until(async () => (await phone.page.title()) === "● Your turn · Hogline");
    assert.equal((await seen(phone)).locks, 0);

    await phone.page.evaluate(() => globalThis.setHidden(false));
    await until(() => phone.page.evaluate(() => globalThis.audio.state === "running"));
    assert.deepEqual([await phone.page.title(), (await seen(phone)).locks], ["Hogline", 1]);
  });

  it("keeps the view still for someone who asks for reduced motion", async () => {
    const { bot, phone } = await againstBot({ ...MOVING, reducedMotion: "reduce" }, "real");
    await phone.still();
    const home = await phone.findHouse();
    bot.release();
    await until(() => bot.state.stones.at(-1).y < -1 && bot.state.stones.at(-1).y > -12);
    near((await phone.findHouse()).top, home.top, 1);
  });

  it("reloads an old page that asks for a part which an update has replaced", async () => {
    const phone = await world.open("", {
      serviceWorkers: "block",
      before({ page }) {
        let loads = 0;
        page.on("request", (request) => (loads += request.isNavigationRequest()));
        return page.route("**/assets/start-*.js", (route) =>
          loads === 1 ? route.fulfill({ status: 404 }) : route.continue(),
        );
      },
    });
    await until(() => phone.findHouse().catch(() => false));
    assert.equal(phone.requests.filter((url) => /\/(\?room=\w+)?$/.test(url)).length, 2);
  });

  it("serves scripts precompressed, to be kept for good", async () => {
    const [script] = /assets\/index-[\w-]+\.js/.exec(await (await fetch(world.server.url)).text());
    for (const encoding of ["br", "gzip"]) {
      const { headers } = await fetch(world.server.url + script, {
        headers: { "accept-encoding": encoding },
      });
      assert.deepEqual(
        [headers.get("content-encoding"), headers.get("cache-control")],
        [encoding, "public, max-age=31536000, immutable"],
      );
    }
  });
});
