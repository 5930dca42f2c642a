import assert from "node:assert/strict";
import { AWAY, freshCode, join } from "../../server/test/support/players.ts";
import { postPush, startPushService } from "../../server/test/support/push-service.ts";
import { assertAccessible } from "./support/accessible.ts";
import { useBrowser } from "./support/browsers.ts";
import { until } from "./support/wait.ts";

const SETTINGS = { position: { hammer: 2, thrown: 0, stones: [] } };

/** The browser's own push service is out of reach, so it is handed the stand-in's subscription. */
const subscribingTo = (subscription) => ({
  permissions: ["notifications"],
  before: ({ context }) =>
    context.addInitScript((given) => {
      PushManager.prototype.subscribe = async () =>
        JSON.parse(localStorage.next ?? "null") ?? given;
      navigator.canShare = () => true;
      navigator.share = async ({ text, files }) => (window.shared = [text, files?.[0].type]);
    }, subscription),
});

const shownBy = ({ page }) =>
  page.evaluate(async () => {
    const shown = await (await navigator.serviceWorker.ready).getNotifications();
    return shown.map(({ title, data }) => `${title} ${data}`);
  });

const bell = async (phone) => {
  await phone.menu("More");
  return phone.button("Notifications");
};
const isOn = async (button) => (await button.getAttribute("aria-pressed")) === "true";

describe("being told of a turn", () => {
  let service;
  before(async () => (service = await startPushService()));
  after(() => service.close());
  const world = useBrowser({
    env: () => ({ PUBLIC_URL: "https://club.example.org/", PUSH_ORIGINS: service.origin }),
    full: true,
  });

  /** The phone has thrown for Team 1, and Team 2 is away. */
  async function waiting(url, options) {
    const code = freshCode();
    const rival = { code, device: code.padEnd(16, "-"), settings: SETTINGS };
    (await join(url, { ...rival, seat: "team2" })).drop();
    const phone = await world.open(`${url}?room=${code}&seat=team1`, options);
    await until(() => phone.canThrow());
    assert.equal(await phone.button("Notify me on my turn").count(), 0);
    await phone.tap("Throw");
    await phone.button("Send “Your turn”").waitFor();
    return { code, phone, rival };
  }

  it("is offered after a throw, reaches the service worker, replaces the last, and can be turned off", async () => {
    const { url } = world.server;
    const browser = service.browser();
    const { code, phone, rival } = await waiting(url, subscribingTo(browser.subscription));
    await assertAccessible(phone, "waiting for an absent team");
    await until(async () => {
      await phone.tap("Send “Your turn”");
      return (await phone.page.evaluate(() => window.shared))?.[1] === "image/png";
    });
    assert.match(
      (await phone.page.evaluate(() => window.shared))[0],
      RegExp(`^Your turn, Team 2!.*\\n.*room=${code}$`),
    );
    await phone.tap("Notify me on my turn");
    await phone.sees("You will be notified");
    assert.deepEqual(browser.titles(), ["Notifications are on"]);

    let registrationId;
    phone.cdp.on("ServiceWorker.workerRegistrationUpdated", ({ registrations }) => {
      registrationId ??= registrations.find(({ scopeURL }) => scopeURL === url)?.registrationId;
    });
    await phone.page.goto(`${url}?lobby`);
    await phone.cdp.send("ServiceWorker.enable");
    await until(() => registrationId);
    // Chromium forgets a notification if the list is read while it is being put up. The worker sets the badge after that.
    const worker = await until(() => phone.page.context().serviceWorkers()[0]);
    await worker.evaluate(() => (navigator.setAppBadge = async (rooms) => (self.badge = rooms)));
    async function deliver(number, title) {
      const { plain: data } = await browser.push(number);
      await worker.evaluate(() => delete self.badge);
      await phone.cdp.send("ServiceWorker.deliverPushMessage", {
        origin: new URL(url).origin,
        registrationId,
        data,
      });
      await until(() => worker.evaluate(() => self.badge === 1));
      assert.deepEqual(await shownBy(phone), [`${title} ?room=${code}`]);
    }
    const bob = await join(url, rival);
    await until(() => [...bob.state.players.values()].some(({ connected }) => !connected));
    await bob.play(AWAY);
    await deliver(2, "Your turn");
    bob.room.send("concede", { matchId: bob.state.matchId, team: 2 });
    await deliver(3, "Team 1 won");

    await phone.page.goto(`${url}?room=${code}`);
    await until(async () => (await shownBy(phone)).length === 0);
    await phone.menu("More");
    await phone.tap("Notifications");
    await phone.sees("Notifications are off.");
    assert.ok(phone.requests.some((request) => request.endsWith("push/unsubscribe")));
  });

  it("subscribes again when its service has ended the subscription, or else shows as off", async () => {
    const { url } = world.server;
    const [first, second] = [service.browser([201], [410]), service.browser([201], [410], [410])];
    const { code, phone, rival } = await waiting(url, subscribingTo(first.subscription));
    await phone.tap("Notify me on my turn");
    await phone.sees("You will be notified");
    await phone.page.evaluate(
      (next) => (localStorage.next = next),
      JSON.stringify(second.subscription),
    );
    const device = await phone.page.evaluate(() => localStorage["hogline.device"]);
    const known = async () => (await postPush(url, "status", { device })).endpoint;
    const bob = await join(url, rival);
    async function whileAway(news) {
      await phone.page.goto("about:blank");
      await until(() => [...bob.state.players.values()].some(({ connected }) => !connected));
      await news();
      await until(async () => (await known()) === null);
      await phone.page.goto(`${url}?room=${code}`);
    }

    await whileAway(() => bob.play(AWAY));
    await until(async () => (await known()) === second.subscription.endpoint);
    assert.ok(await isOn(await bell(phone)));
    await whileAway(() => bob.room.send("concede", { matchId: bob.state.matchId, team: 2 }));
    const button = await bell(phone);
    await until(async () => !(await isOn(button)));
  });

  it("stays off, and says why, if the service refuses this site", async () => {
    const { url } = world.server;
    const { phone } = await waiting(url, subscribingTo(service.browser([403]).subscription));
    await phone.tap("Notify me on my turn");
    await phone.sees("refuses notifications from this site");
    assert.ok(!(await isOn(await bell(phone))));
  });

  it("is not offered on plain HTTP, where the bell says why", async () => {
    const script = "Object.defineProperty(window, 'isSecureContext', { value: false })";
    const { phone } = await waiting(world.server.url, { script });
    assert.equal(await phone.button("Notify me on my turn").count(), 0);
    await (await bell(phone)).tap();
    await phone.sees("need HTTPS");
  });

  it("leads to the Home Screen on an iPhone", async () => {
    const script = "delete window.PushManager; navigator.standalone = false";
    const { phone } = await waiting(world.server.url, { script });
    for (const button of ["Notify me on my turn", "Show me how"]) await phone.tap(button);
    await phone.sees("Add to Home Screen");
  });
});
