import assert from "node:assert/strict";
import { DAY } from "../../shared/clock.ts";
import { claim, PASSWORD, post, ratedMatch } from "./support/accounts.ts";
import { onBothDatabases } from "./support/databases.ts";
import { concede, makeEvent } from "./support/events.ts";
import { makeLesson } from "./support/lessons.ts";
import { freshCode, secret } from "./support/players.ts";
import { answerTo } from "./support/released.ts";
import { makeRink } from "./support/rinks.ts";
import { useServers } from "./support/rooms.ts";
import { until } from "./support/wait.ts";

const HOST = "ouvre-toi, sésame 100%";
const token = encodeURIComponent(HOST);
const start = (servers, env) => servers({ MONITOR_PASSWORD: HOST, PAGES: true, ...env });

function asking(server) {
  const ask = (path, body, key) => answerTo(server.url, { path: `api/${path}`, body, token: key });
  async function host(path, body) {
    const answer = await ask(`host/${path}`, body, token);
    assert.equal(answer.status, 200, answer.body.error);
    return answer.body;
  }
  const find = async (text) => (await host(`find?${new URLSearchParams({ text })}`)).found;
  const refusal = async (...request) => (await ask(...request)).body.problem?.code;
  return { ask, host, find, refusal };
}

const namesMetBy = async (each) => (await each.look()).season.field.map(({ name }) => name);

onBothDatabases("the host", (databases) => {
  const servers = useServers();
  let server, database, ask, host, find, refusal;
  beforeEach(async () => {
    database = await databases.fresh();
    server = await start(servers, { DATABASE_URL: database.url });
    ({ ask, host, find, refusal } = asking(server));
  });

  it("finds each kind of thing by part of a name, however it is accented, or by its link", async () => {
    await claim(server.url, "Élan 1");
    const event = await makeEvent(server.url, { teams: ["Les Élans", "Owls"] });
    await makeRink(server.url, "ÉLANS");
    await server.join({ code: freshCode(), device: secret("m"), name: "Mélanie", seat: "team1" });
    const lesson = await makeLesson(server.url);
    await host(`lesson/${lesson.id}/rename`, { name: "Prendre son élan" });
    await until(async () => (await find(" elan")).length === 5);
    assert.deepEqual(
      (await find("elan")).map(({ kind }) => kind),
      ["account", "room", "event", "rink", "lesson"],
    );
    assert.deepEqual(
      (await find(`${server.url}?event=${event.id}#key=x`)).map(({ id }) => id),
      [event.id],
    );
    assert.deepEqual(await find("%"), []);
  });

  it("renames, bans, lets back, resets and removes an account", async () => {
    const { ann, one, lead, hammer } = await ratedMatch(server.url);
    await lead.play();
    await hammer.play();
    concede(one);
    const ladder = async () => (await server.json("api/ladder")).players.map(({ name }) => name);
    await until(async () => (await ladder()).length === 2);
    const [{ id }] = await find(ann.name);
    await host(`account/${id}/rename`, { name: "Ann" });
    assert.equal((await ask("player", undefined, ann.token)).body.name, "Ann");

    await host(`account/${id}/ban`, {});
    assert.equal(await refusal("player", undefined, ann.token), "notSignedIn");
    assert.equal(await refusal("account/sign-in", { name: "Ann", password: PASSWORD }), "banned");
    assert.equal(await refusal("player?name=Ann"), "noSuchPlayer");
    assert.equal((await ladder()).length, 1);
    assert.deepEqual(
      (await find("")).map(({ name, banned }) => [name, banned]),
      [["Ann", true]],
    );

    await host(`account/${id}/ban`, { banned: false });
    const { password } = await host(`account/${id}/recover`, {});
    assert.equal((await post(server.url, "sign-in", { name: "Ann", password })).status, 200);
    assert.ok((await ladder()).includes("Ann"));
    await host(`account/${id}/remove`, {});
    assert.deepEqual(await find("Ann"), []);
  });

  it("renames a room's team, and sends its players away for good with a ban", async () => {
    const { code, lead } = await server.pair({ settings: { listed: true } });
    await lead.play();
    assert.deepEqual(
      (await host("")).playing.listed.map(({ id }) => id),
      [code],
    );
    await host(`room/${code}/rename`, { part: "2", name: "Owls" });
    await until(() => lead.state.teams[1].name === "Owls");
    await host(`room/${code}/ban`, {});
    await until(() => !lead.room.connection.isOpen);
    await assert.rejects(server.join({ code }), /banned/);
    assert.doesNotMatch(await (await server.get(`?room=${code}`)).text(), /Owls/);
    assert.equal(await refusal(`matches/${lead.state.matchId}`), "banned");
    await host(`room/${code}/remove`, {});
    assert.equal((await server.get(`api/matches/${lead.state.matchId}`)).status, 404);
  });

  it("gives an organiser a new link, and bans an event so that a restart keeps it banned", async () => {
    const event = await makeEvent(server.url, { listed: true });
    const [game] = await event.start();
    assert.deepEqual((await find(game.code))[0].acts, []);
    await host(`event/${event.id}/rename`, { part: "t1", name: "Seals" });
    const [, key] = (await host(`event/${event.id}/recover`, {})).link.split("#key=");
    assert.equal((await event.post("/pause", {}, event.key)).status, 401);
    assert.equal((await event.post("/key", {}, key)).teams[0].name, "Seals");

    await host(`event/${event.id}/ban`, {});
    await server.stop();
    server = await start(servers, { DATABASE_URL: database.url });
    ({ host, refusal } = asking(server));
    assert.equal(await refusal(`events/${event.id.toLowerCase()}`), "banned");
    assert.deepEqual(await server.json("api/events"), { events: [] });
    assert.equal(await refusal(`matches/${game.matchId}`), "banned");
    await assert.rejects(server.join({ code: game.code }), /banned/);
    assert.doesNotMatch(await (await server.get(`?room=${game.code}`)).text(), /Rink \d/);
    await host(`event/${event.id}/remove`, {});
    assert.equal(await refusal(`events/${event.id}`), "noSuchEvent");
    assert.equal(await refusal(`matches/${game.matchId}`), "noSuchMatch");
  });

  it("renames a rink in other rinks' draws too, and draws a banned one no more", async () => {
    const rink = await makeRink(server.url, "Rotters");
    const { matchId } = (await rink.concede()).last;
    await database.query(`update rinks set band = 'club'`);
    const other = await makeRink(server.url);
    assert.ok((await namesMetBy(other)).includes("Rotters"));
    await host(`rink/${rink.id}/rename`, { name: "Otters" });
    assert.ok((await namesMetBy(other)).includes("Otters"));
    const [, key] = (await host(`rink/${rink.id}/recover`, {})).link.split("#key=");
    assert.deepEqual(
      [(await rink.ask("/kit", {})).status, (await rink.ask("/kit", {}, key)).status],
      [401, 200],
    );

    await host(`rink/${rink.id}/ban`, {});
    assert.equal(await refusal(`rinks/${rink.id}`), "banned");
    for (const each of [other, await makeRink(server.url)])
      assert.ok(!(await namesMetBy(each)).includes("Otters"));
    await host(`rink/${rink.id}/remove`, {});
    assert.equal(await refusal(`rinks/${rink.id}`), "noSuchRink");
    assert.equal(await refusal(`matches/${matchId}`), "noSuchMatch");
  });

  it("reads reports, counted once for each address, until they are dealt with", async () => {
    const [{ name }, lesson] = [await claim(server.url), await makeLesson(server.url)];
    for (const note of ["Rude", "Very\nrude"])
      await ask("club/report", { kind: "account", id: name, note });
    await ask("club/report", { kind: "lesson", id: lesson.id });
    assert.equal(await refusal("club/report", { kind: "rink", id: "none" }), "noSuchThing");
    const account = (await host("")).reports.find(({ kind }) => kind === "account");
    assert.deepEqual([account.name, account.count, account.notes], [name, 1, ["Very rude"]]);
    await host(`account/${account.id}/dismiss`, {});
    await host(`lesson/${lesson.id}/ban`, {});
    assert.equal(await refusal(`lessons/${lesson.id}`), "banned");
    assert.deepEqual((await host("")).reports, []);
  });

  it("does not keep a banned lesson for longer by looking at it", async () => {
    const { id } = await makeLesson(server.url);
    await host(`lesson/${id}/ban`, {});
    const opened = Date.now() - 30 * DAY;
    await database.query(`update lessons set touched_at = ${opened}`);
    assert.equal((await find("")).length, 1);
    assert.equal(await refusal(`lessons/${id}`), "banned");
    const [{ touched_at }] = await database.query("select touched_at from lessons");
    assert.equal(Number(touched_at), opened);
  });
});

describe("a club's server", () => {
  const servers = useServers();
  async function warnings(env, headers) {
    const server = await start(servers, { TIME_SCALE: "1", ...env });
    const answer = await server.get("api/host", {
      headers: { Authorization: `Bearer ${env.MONITOR_PASSWORD ?? token}`, ...headers },
    });
    return (await answer.json().finally(server.stop)).warnings;
  }

  it("has no host's routes without a password, and none for another site's page", async () => {
    let server = await servers();
    assert.equal(await asking(server).refusal("host", undefined, ""), "noHost");
    assert.equal(await asking(server).refusal("club/report", {}), "noHost");
    await server.stop();
    server = await start(servers);
    const answer = await server.get("api/host", {
      headers: { Authorization: `Bearer ${token}`, Origin: "https://other.test" },
    });
    assert.deepEqual(
      [answer.status, answer.headers.get("access-control-allow-origin")],
      [200, null],
    );
    for (let guess = 0; guess < 30; guess++) await asking(server).ask("host", undefined, "guess");
    assert.equal(await asking(server).refusal("host", undefined, token), "tooManyRequests");
  });

  it("says what is set up wrongly, from its settings and from how the host came", async () => {
    const proxied = { "X-Forwarded-For": "203.0.113.9", "X-Forwarded-Proto": "https" };
    assert.deepEqual(await warnings({ TRUST_PROXY: "loopback" }, proxied), ["nothingKept"]);
    assert.deepEqual(await warnings({ PUBLIC_URL: "club.example.org" }, proxied), [
      "nothingKept",
      "proxyUntrusted",
      "otherAddress",
    ]);
    assert.deepEqual(await warnings({ MONITOR_PASSWORD: "admin", RATE_LIMITS: "off" }), [
      "nothingKept",
      "plainHttp",
      "weakPassword",
      "noLimits",
    ]);
  });

  it("puts the club's name and notice in the page as text, and never its code", async () => {
    const server = await start(servers);
    await asking(server).host("club", {
      name: 'Ice & "Co"',
      notice: "<b>Closed</b> $& Monday",
      code: "thistle",
    });
    const page = await (await server.get("")).text();
    assert.ok(page.includes("&lt;b>Closed&lt;/b> $&amp; Monday"));
    assert.ok(!page.includes("<b>Closed"));
    assert.deepEqual(await server.json("api/club"), {
      name: 'Ice & "Co"',
      crest: "",
      notice: "<b>Closed</b> $& Monday",
      hosted: true,
    });
    assert.doesNotMatch(await (await server.get("?shell")).text(), /Closed/);
  });

  it("with a members' code, lets only members start things, and their guests come by a link", async () => {
    const server = await start(servers);
    const { host, refusal } = asking(server);
    const [{ code }, event] = [await server.pair(), await makeEvent(server.url)];
    await host("club", { code: "Hurry Hard 27" });
    await assert.rejects(server.join({ code: freshCode() }), /club’s members/);
    for (const path of ["lobby", "ladder", "events", "tour/week", "events//"])
      assert.equal(await refusal(path), "membersOnly", path);
    for (const path of ["account/claim", "events", "rinks", "events//", "pairing"])
      assert.equal(await refusal(path, {}), "membersOnly", path);
    assert.equal((await makeLesson(server.url)).problem.code, "membersOnly");
    assert.equal((await event.post("/again", {}, event.key)).problem.code, "membersOnly");
    await server.join({ code, seat: "team1" });
    assert.equal((await event.post("/teams", { name: "Guests" })).status, 200);

    const json = { method: "POST", headers: { "Content-Type": "application/json" } };
    assert.equal(await refusal("club/enter", { code: "hurry" }), "wrongCode");
    const entered = await server.get("api/club/enter", {
      ...json,
      body: '{"code":" hurry-hard27 "}',
    });
    const [Cookie] = entered.headers.get("set-cookie").split(";");
    const openRoom = async () =>
      (
        await server.get("matchmake/joinOrCreate/curling", {
          ...json,
          headers: { ...json.headers, Cookie },
          body: JSON.stringify({ code: freshCode() }),
        })
      ).status;
    assert.equal(await openRoom(), 200);
    await host("club", { notice: "Hello", code: "hurry hard 27" });
    assert.equal(await openRoom(), 200);
    await host("club", { code: "another code" });
    assert.equal(await openRoom(), 403);
  });

  it("keeps a rude name from strangers, and leaves friends alone", async () => {
    const server = await start(servers);
    const { refusal } = asking(server);
    const code = freshCode();
    const player = await server.join({
      code,
      name: "Shithead",
      seat: "team1",
      settings: { listed: true, position: { hammer: 2, thrown: 0, stones: [] } },
    });
    player.room.send("badge", { team: 1, name: "Wankers" });
    await player.play();
    assert.deepEqual([player.me.name, player.state.teams[0].name], ["Shithead", "Wankers"]);
    assert.equal((await server.json("api/lobby")).rooms[0].host, "Player 1");
    assert.match(
      await (await server.get(`?room=${code}`)).text(),
      /og:title"\s+content="Team 1 0, Team 2 0/,
    );
    assert.equal(
      await refusal("account/claim", { name: "Shithead", password: PASSWORD }),
      "nameUnfit",
    );
    assert.equal(await refusal("rinks", { name: "Wankers" }), "nameUnfit");
    const plan = { name: "Wankers Cup", format: "knockout" };
    assert.deepEqual(
      [await refusal("events", plan), await refusal("events", { ...plan, listed: true })],
      [undefined, "nameUnfit"],
    );
  });
});
