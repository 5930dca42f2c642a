import assert from "node:assert/strict";
import { createPublicKey, verify } from "node:crypto";
import { isPushService } from "../push/services.ts";
import { claim, joinAs, post } from "./support/accounts.ts";
import { concede, makeEvent } from "./support/events.ts";
import { AWAY, freshCode, join } from "./support/players.ts";
import { postPush } from "./support/push-service.ts";
import { SETTINGS, usePush } from "./support/pushing.ts";
import { startRelay } from "./support/relay.ts";
import { answerTo } from "./support/released.ts";
import { refusalOf } from "./support/rooms.ts";
import { until } from "./support/wait.ts";

describe("an absent player", () => {
  const world = usePush();
  let looking;
  beforeEach(
    () => (looking = setInterval(() => world.server.sendDuePushes().catch(() => {}), 100)),
  );
  afterEach(() => clearInterval(looking));

  it("is told of their turn once, in their language, by a push that is signed with the server's key", async () => {
    const { code, browser, ann } = await world.withBobAway({ language: "fr-CA" });
    ann.room.send("badge", { team: 1, name: '<b>"Loutres"' });
    await ann.play(AWAY);
    const { title, body, url, tag, headers } = await browser.push(1);
    assert.deepEqual([title, url, tag], ["À vous de jouer", `?room=${code}`, code]);
    assert.equal(body, `<b>"Loutres" 0, Équipe 2 0 · Manche 1 · ${code}`);

    const { key } = await world.server.json("api/push/key");
    const [, signed, signature, given] = /^vapid t=(.+)\.([\w-]+), k=(.+)$/.exec(
      headers.authorization,
    );
    const [x, y] = [1, 33].map((at) =>
      Buffer.from(key, "base64url").toString("base64url", at, at + 32),
    );
    const publicKey = createPublicKey({ format: "jwk", key: { kty: "EC", crv: "P-256", x, y } });
    assert.equal(given, key);
    assert.ok(
      verify(
        "sha256",
        signed,
        { key: publicKey, dsaEncoding: "ieee-p1363" },
        Buffer.from(signature, "base64url"),
      ),
    );

    concede(ann);
    const ended = await browser.push(2);
    assert.deepEqual([ended.title, ended.headers.topic], ["Équipe 2 a gagné", headers.topic]);
    ann.room.send("rematch", { matchId: ann.state.matchId });
    await browser.push(3);
    await world.settled("rematch");
    assert.deepEqual(browser.titles().slice(2), ["On vous propose une revanche"]);
  });

  it("is one whose page is out of sight, and not one who is looking", async () => {
    const { browser, ann, bob } = await world.match();
    await ann.play(AWAY);
    await world.settled("1 aiming 2");
    assert.deepEqual(browser.posts, []);
    await until(() => bob.state.shot === 1);
    bob.room.send("hide", { hidden: true });
    await bob.play(AWAY);
    await until(() => ann.state.shot === 2);
    await ann.play(AWAY);
    await browser.push(1);
    await world.settled("3 aiming 2");
    assert.deepEqual(browser.titles(), ["Your turn"]);
  });

  it("is one whose connection had died unnoticed", async () => {
    const relay = await startRelay(world.server.url);
    const { browser, ann } = await world.match(undefined, relay.url);
    relay.silence();
    await ann.play(AWAY);
    assert.deepEqual(browser.posts, []);
    await world.server.outlastSilence(ann);
    await browser.push(1);
    relay.close();
    assert.deepEqual(browser.titles(), ["Your turn"]);
  });

  it("is told of the first turn of a rematch that they had asked for", async () => {
    const browser = await world.subscriber();
    const code = freshCode();
    const ann = await join(world.server.url, { code, settings: SETTINGS, seat: "team2" });
    const bob = await join(world.server.url, {
      code,
      device: browser.device,
      seat: "team1",
      hidden: true,
    });
    bob.room.send("concede", { matchId: bob.state.matchId, team: 1 });
    await until(() => ann.state.phase === "over");
    for (const { room, state } of [bob, ann]) room.send("rematch", { matchId: state.matchId });
    await until(() => browser.titles().includes("Your turn"));
    assert.deepEqual([ann.state.shot, ann.state.turnTeam], [0, 1]);
  });

  it("is one of the last 64 to have come, in a crowd", async () => {
    const code = freshCode();
    const ann = await join(world.server.url, { code, settings: SETTINGS, seat: "team1" });
    const crowd = [];
    for (let count = 0; count < 66; count++) {
      const { device } = crowd[crowd.push(await world.subscriber()) - 1];
      await join(world.server.url, { code, device, seat: "team2", hidden: true });
    }
    await ann.play(AWAY);
    await world.settled("1 aiming 2");
    const told = () => crowd.map((each) => each.titles().includes("Your turn"));
    assert.deepEqual(
      told(),
      crowd.map((_, at) => at >= 2),
    );
  });

  it("is told without a sound while a teammate is there", async () => {
    const { code, browser, ann } = await world.withBobAway();
    await join(world.server.url, { code, seat: "team2", name: "Cy" });
    assert.equal((await browser.push(1)).title, "Cy has joined");
    await ann.play(AWAY);
    const { title, quiet, headers } = await browser.push(2);
    assert.deepEqual([title, quiet, headers.urgency], ["Your turn", true, "normal"]);
  });

  it("is not told of a turn that they have come back to while the service was down", async () => {
    const { code, browser, ann } = await world.withBobAway({
      answers: [[503, { "Retry-After": "600" }]],
    });
    await ann.play(AWAY);
    await browser.push(1);
    await join(world.server.url, { code, device: browser.device });
    await world.settled();
    assert.equal(browser.posts.length, 1);
  });

  it("is told on each device that is signed in to their rated match, until it signs out", async () => {
    const { url } = world.server;
    const [ann, bob] = [await claim(url), await claim(url)];
    const phone = await world.subscriber({ token: ann.token });
    const code = freshCode();
    const waiting = await joinAs(url, ann, {
      code,
      settings: { rated: true },
      seat: "team1",
      hidden: true,
    });
    const other = await joinAs(url, bob, { code, seat: "team2" });
    assert.equal((await phone.push(1)).title, `${bob.name} has joined`);
    await post(url, "sign-out", {}, ann.token);
    assert.deepEqual(await world.database.query("select session_id from subscriptions"), [
      { session_id: null },
    ]);
    assert.deepEqual([waiting.state.locked, other.state.locked], [false, false]);
  });

  it("is told when their event's game is called, and of its turns", async () => {
    const event = await makeEvent(world.server.url, {
      teams: 2,
      name: "League",
      settings: { ends: 1, stones: 4 },
    });
    const browser = await world.subscriber();
    const [team] = Object.keys(event.passes);
    const entered = await event.post(`/teams/${team}/join`, { device: browser.device });
    assert.equal(entered.status, 200, entered.error);
    const [game] = await world.call(event);
    const { title, body, url } = await browser.push(1);
    assert.deepEqual([title, url], ["Your game is called", `?room=${game.code}`]);
    assert.match(body, /^League · Rink . v Rink .$/);

    const side = game.teams.indexOf(team);
    const rival = await event.seat(game, 1 - side);
    if (rival.state.turnTeam === side + 1) await (await event.seat(game, side)).play(AWAY);
    await until(() => rival.state.turnTeam !== side + 1);
    await rival.play(AWAY);
    assert.equal((await browser.push(2)).title, "Your turn");
  });

  it("is told how a match ended, and that is not replaced by less", async () => {
    const { code, browser, ann } = await world.withBobAway();
    ann.room.send("badge", { team: 1, name: "Otters" });
    concede(ann);
    const ended = await browser.push(1);
    assert.deepEqual([ended.title, ended.body], ["Team 2 won", `Otters conceded · ${code}`]);
    const { matchId } = ann.state;
    ann.room.send("rematch", { matchId });
    await until(() => ann.state.matchId !== matchId);
    await ann.play(AWAY);
    await until(() => browser.titles().includes("Your turn"));
    for (const { body } of browser.posts.slice(1))
      assert.match(body, /Team 2 won · Otters conceded/);

    const bob = await join(world.server.url, { code, device: browser.device });
    await bob.play(AWAY);
    await bob.room.leave();
    const before = browser.posts.length;
    await until(() => ann.state.shot === 2);
    await ann.play(AWAY);
    assert.doesNotMatch((await browser.push(before + 1)).body, /conceded/);
  });

  it("is told of a call or a turn for no longer than the clock allows", async () => {
    const event = await makeEvent(world.server.url, { teams: 2, settings: { ends: 1, clock: 30 } });
    const phone = await world.subscriber();
    await event.post("/teams/t1/join", { device: phone.device });
    await world.call(event);
    const { browser, ann } = await world.withBobAway();
    ann.room.send("configure", { clock: 30 });
    await ann.play(AWAY);
    const [call, turn] = [
      (await phone.push(1)).headers.ttl,
      (await browser.push(1)).headers.ttl,
    ].map(Number);
    assert.ok(call > 120 && call <= 180 && turn > 0 && turn <= 45, `${call} and ${turn} s`);
  });

  it("is not told of a call whose game is over", async () => {
    const event = await makeEvent(world.server.url, { teams: 2 });
    const phone = await world.subscriber({ answers: [[503, { "Retry-After": "600" }]] });
    await event.post("/teams/t1/join", { device: phone.device });
    const [game] = await world.call(event);
    await phone.push(1);
    await event.organise(`/games/${game.id}`, { winner: "t2" });
    await world.settled("called");
  });

  it("is told, as the room's owner, that someone asks for a seat", async () => {
    const [code, browser] = [freshCode(), await world.subscriber()];
    const owner = await join(world.server.url, {
      code,
      device: browser.device,
      seat: "team1",
      hidden: true,
    });
    owner.room.send("lockSeats", { locked: true });
    await until(() => owner.state.seatsLocked);
    (await join(world.server.url, { code, name: "Cy" })).room.send("ask", { seat: "team2" });
    assert.equal((await browser.push(1)).title, "Cy is waiting for your answer");
  });

  it("is told in both browsers, once their device has been carried to another", async () => {
    const { browser, ann } = await world.withBobAway();
    const carry = async (path, body) =>
      (await answerTo(world.server.url, { path: `api/carry${path}`, body })).body;
    const {
      devices: [device],
    } = await carry("/take", await carry("", { items: {}, devices: [browser.device] }));
    const other = world.service.browser();
    await postPush(world.server.url, "subscribe", { device, subscription: other.subscription });
    await ann.play(AWAY);
    for (const each of [browser, other]) assert.equal((await each.push(1)).title, "Your turn");
  });

  it("hears no more once they have turned it off", async () => {
    const { browser } = await world.withBobAway();
    await postPush(world.server.url, "unsubscribe", { device: browser.device });
    assert.deepEqual(await world.database.query("select device from subscriptions"), []);
  });
});

describe("a subscription", () => {
  const world = usePush();
  const known = async ({ device }) =>
    (await postPush(world.server.url, "status", { device })).endpoint;

  it("that is to be proved is kept only if its service takes a first message, whose refusal is logged", async () => {
    const browser = world.service.browser([403, {}, '{"reason":"BadJwtToken"}'], [503]);
    const { device, subscription } = browser;
    const prove = () =>
      postPush(world.server.url, "subscribe", { device, subscription, prove: true });
    assert.deepEqual(
      [(await prove()).problem, (await prove()).problem, await known(browser)],
      [{ code: "pushRefused", status: 403 }, { code: "pushSilent" }, null],
    );
    await until(() => /BadJwtToken/.test(world.server.stderr));
    assert.deepEqual(
      [(await prove()).status, await known(browser), browser.titles()[2]],
      [200, subscription.endpoint, "Notifications are on"],
    );
  });

  it("is signed for the site at which the page is, though a proxy has dropped Host", async () => {
    const { device, subscription, push } = world.service.browser();
    await world.server.get("api/push/subscribe", {
      method: "POST",
      headers: { "Content-Type": "application/json", Origin: "https://club.example.org" },
      body: JSON.stringify({ device, subscription, prove: true }),
    });
    const claims = JSON.parse(
      Buffer.from((await push(1)).headers.authorization.split(".")[1], "base64url"),
    );
    assert.equal(claims.sub, "https://club.example.org");
  });

  it("can be replaced by the browser that has it, and by nobody else", async () => {
    const [old, next] = [await world.subscriber(), world.service.browser()];
    const replace = async (given) =>
      (await postPush(world.server.url, "replace", { old: given, subscription: next.subscription }))
        .ok;
    assert.equal(await replace({ ...old.subscription, keys: next.subscription.keys }), false);
    assert.deepEqual(
      [await replace(old.subscription), await known(old)],
      [true, next.subscription.endpoint],
    );
  });

  it("is only for the browsers' push services, and the host's own list", () => {
    for (const host of [
      "fcm.googleapis.com",
      "updates.push.services.mozilla.com",
      "web.push.apple.com",
      "wns2-by3p.notify.windows.com",
    ])
      assert.ok(isPushService(`https://${host}/send/abc`, []), host);
    for (const endpoint of [
      "http://fcm.googleapis.com/a",
      "https://fcm.googleapis.com:8443/a",
      "https://fcm.googleapis.com.example.org/a",
      "https://fcm.googleapis.com@example.org/a",
      "https://me@fcm.googleapis.com/a",
      "https://notpush.apple.com/a",
      "blob:https://fcm.googleapis.com/a",
      "http://127.0.0.1:9/a",
      "fcm.googleapis.com",
    ])
      assert.ok(!isPushService(endpoint, ["http://127.0.0.1:90"]), endpoint);
  });

  it("is refused with its cause, and the earlier one stays", async () => {
    const { device, subscription } = await world.subscriber();
    const keys = (change) => ({
      subscription: { ...subscription, keys: { ...subscription.keys, ...change } },
    });
    for (const [change, status, cause] of [
      [
        { subscription: { ...subscription, endpoint: `${world.server.url}healthz` } },
        403,
        /push service/,
      ],
      [keys({ p256dh: "B".repeat(87) }), 400, /keys/],
      [keys({ auth: "AAAA" }), 400, /keys/],
      [{ subscription: "yes" }, 400, /subscription/],
      [{ device: "short" }, 400, /device secret/],
    ]) {
      const answer = await postPush(world.server.url, "subscribe", {
        device,
        subscription,
        ...change,
      });
      assert.equal(answer.status, status);
      assert.match(answer.error, cause);
    }
    assert.deepEqual(await world.database.query("select endpoint from subscriptions"), [
      { endpoint: subscription.endpoint },
    ]);
    await world.server.stop();
    assert.match(
      await refusalOf({ PUSH_ORIGINS: "push.example.org" }),
      /PUSH_ORIGINS must be a list of origins/,
    );
  });

  it("is not needed for a link's preview to give the teams, score and turn, as text", async () => {
    const { code, ann } = await world.withBobAway();
    const tags = async () => {
      const page = await (await world.server.get(`?room=${code.toLowerCase()}`)).text();
      return [...page.matchAll(/og:(?:title|description)"\s+content="([^"]*)"/g)].map(
        ([, content]) => content,
      );
    };
    assert.equal((await tags())[0], `Come curling in room ${code}`);
    ann.room.send("badge", { team: 1, name: '"><b>$&' });
    await ann.play(AWAY);
    assert.deepEqual(await tags(), [
      "&quot;&gt;&lt;b&gt;$&amp; 0, Team 2 0",
      `End 1: Team 2 to throw. Curling in room ${code}.`,
    ]);
    concede(ann);
    await until(async () => (await tags())[1].startsWith("Team 2 won"));
  });
});
