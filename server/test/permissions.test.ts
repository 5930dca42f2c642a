/** Who may send each message and call each route. A new one fails here until it has a row. */
import assert from "node:assert/strict";
import { messages } from "../../shared/protocol/messages.ts";
import { monitorRoutes } from "../http/monitor.ts";
import { claim, PASSWORD, post } from "./support/accounts.ts";
import { concede, makeEvent } from "./support/events.ts";
import { makeLesson } from "./support/lessons.ts";
import { DRAW, freshCode, secret } from "./support/players.ts";
import { makeRink } from "./support/rinks.ts";
import { useServer } from "./support/rooms.ts";
import { until } from "./support/wait.ts";

const ROLES = ["owner", "player", "latecomer", "watcher", "removed", "stranger"];
const ALL = ROLES.join(" ");
const SEATED = "owner player latecomer";
const NOT_REMOVED = `${SEATED} watcher stranger`;

/** The refusals that are for who someone is. Any other fails the test. */
const FORBIDDEN =
  /^(roomLocked|removed|ownerOnly|needsAgreement|sitToConfigure|otherTurn|notOnTeam|watcherSweep|watcherRematch)$/;

const matchId = ({ state }) => ({ matchId: state.matchId });

/**
 * In a locked room where all who play are on Team 1, which is on turn. The latecomer sat down after the
 * first stone, the watcher once had a seat, and the stranger has only just come. Each row is who may, the
 * message, and where the match stands.
 */
const MESSAGES = {
  sit: [`${SEATED} watcher`, () => ({ seat: "team1" })],
  lockSeats: ["owner", () => ({ locked: false })],
  remove: ["owner", (_, { asker }) => ({ player: asker.me.id })],
  ask: [ALL, () => ({ seat: "team1" })],
  allow: ["owner", (_, { asker }) => ({ player: asker.me.id })],
  throw: [SEATED, ({ state }) => ({ shot: state.shot, ...DRAW })],
  sweep: [SEATED, ({ state }) => ({ shot: state.shot, effort: 1 })],
  aim: [SEATED, ({ state }) => ({ shot: state.shot, broom: DRAW.broom, weight: "7", curl: "cw" })],
  say: [NOT_REMOVED, () => ({ phrase: "thanks" })],
  hide: [ALL, () => ({ hidden: true })],
  name: [NOT_REMOVED, () => ({ name: "Zoë" })],
  decide: [SEATED, ({ state }) => ({ shot: state.shot, choice: "hammer" }), "deciding"],
  configure: [SEATED, () => ({ ends: 3 }), "fresh"],
  badge: ["owner player", () => ({ team: 1, name: "Otters" })],
  concede: ["owner player", (who) => ({ ...matchId(who), team: 1 })],
  // Only a rated match has these, and there only the player who is kept waiting: see `rated.test.ts`.
  remedy: ["", (who) => ({ ...matchId(who), choice: "win" })],
  rematch: [SEATED, matchId, "over"],
};

describe("who may send", () => {
  const server = useServer({ RATE_LIMITS: "off" });

  async function roomAt(stage) {
    const code = freshCode();
    const position =
      stage === "deciding"
        ? { hammer: 2, thrown: 9, stones: [] }
        : { hammer: 1, thrown: 1, stones: [] };
    const settings = {
      sweeping: true,
      position,
      ...(stage === "deciding" && { rules: "doubles" }),
    };
    const come = (name, seat) => server.join({ code, device: secret(name), seat, settings });
    const people = { owner: await come("owner", "both") };
    const { owner } = people;
    for (const role of ["player", "watcher", "removed"]) people[role] = await come(role, "team1");
    await people.watcher.sit("watch");
    if (stage !== "fresh") await owner.throwAway(stage === "deciding" ? 1 : 2);
    people.latecomer = await come("latecomer", "team1");
    owner.room.send("remove", { player: people.removed.me.id });
    owner.room.send("lockSeats", { locked: true });
    await until(() => owner.state.seatsLocked);
    people.asker = await come("asker");
    people.asker.room.send("ask", { seat: "team2" });
    await until(() => owner.state.requests.length > 0);
    if (stage === "over") concede(people.player);
    people.stranger = await come("stranger");
    await until(() =>
      Object.values(people).every(
        ({ state }) =>
          state.shot === owner.state.shot && (stage !== "over" || state.phase === "over"),
      ),
    );
    return people;
  }

  /** The room deals with a socket's messages in order, so a later one that must be refused marks the end. */
  async function refusalOf(who, type, message) {
    who.room.send(type, message);
    const { live, saver } = server.room(who.state.code).hosted;
    const marker = () => who.refusals.findIndex((each) => each.problem.code === "malformed");
    for (let round = 0; round < 2; round++) {
      who.room.send("no such message");
      await until(() => marker() >= 0);
      who.refusals.splice(marker(), 1);
      await Promise.all([live.act(undefined, () => {}), saver.inTurn(async () => {})]);
    }
    return who.refusals[0]?.problem.code;
  }

  it("has a row for every message", () =>
    assert.deepEqual(Object.keys(MESSAGES).toSorted(), Object.keys(messages).toSorted()));

  for (const [type, [allowed, message, stage]] of Object.entries(MESSAGES))
    it(`${type}: ${allowed || "nobody"}`, async () => {
      // A refusal changes nothing, so those who are to be refused can share a room.
      const [may, mayNot] = [true, false].map((is) =>
        ROLES.filter((role) => allowed.split(" ").includes(role) === is),
      );
      const answers = {};
      await Promise.all(
        [...may.map((role) => [role]), mayNot]
          .filter(({ length }) => length > 0)
          .map(async (roles) => {
            const people = await roomAt(stage);
            for (const role of roles)
              answers[role] = await refusalOf(people[role], type, message(people[role], people));
            await Promise.all(Object.values(people).map(({ room }) => room.leave()));
          }),
      );
      const refusals = ROLES.map((role) => answers[role]);
      assert.equal(ROLES.filter((_, at) => !refusals[at]).join(" "), allowed, String(refusals));
      for (const code of refusals.filter(Boolean))
        if (code !== "noPauses") assert.match(code, FORBIDDEN);
    });
});

/**
 * For routes, the owner is an event's organiser and the holder of an account. The player has a pass, the
 * latecomer the team's link, the watcher another team's pass, the removed player the pass that they had,
 * and the stranger nothing. Each row is who may, the route, and its body. The event has started.
 */
const ANYONE = ALL;
const ROUTES = [
  [ANYONE, "GET /healthz"],
  [ANYONE, "GET /"],
  ["", "GET /metrics"],
  [ANYONE, "POST /matchmake/joinOrCreate/curling", { code: "OPEN-HOUSE" }],
  ...["throw", "hint", "evaluate"].map((name) => [ANYONE, `POST /api/practice/${name}`, {}]),
  [ANYONE, "GET /api/daily"],
  [ANYONE, "GET /api/club"],
  ...["enter", "report"].map((name) => [ANYONE, `POST /api/club/${name}`, {}]),
  ...["", "/find"].map((part) => ["", `GET /api/host${part}`]),
  ...[
    "club",
    "backup",
    ...["rename", "recover", "ban", "remove", "dismiss"].map((act) => `event/{event}/${act}`),
  ].map((part) => ["", `POST /api/host/${part}`, {}]),
  [ANYONE, "GET /api/lobby"],
  [ANYONE, "GET /api/ladder"],
  [ANYONE, "GET /api/matches?ids="],
  ...["", "/outline", "/analysis", "/ends/1", "/ends/9"].map((part) => [
    ANYONE,
    `GET /api/matches/{match}${part}`,
  ]),
  [ANYONE, "POST /api/carry", { items: {} }],
  ...["take", "cancel", "copies", "take-back"].map((name) => [
    ANYONE,
    `POST /api/carry/${name}`,
    {},
  ]),
  ["owner", "POST /api/lessons", {}, "lesson"],
  [ANYONE, "GET /api/lessons/{lesson}", undefined, "lesson"],
  [ANYONE, "POST /api/lessons/{lesson}/tries", {}, "lesson"],
  ["owner", "GET /api/lessons/{lesson}/tries", undefined, "lesson"],
  ["owner", "POST /api/lessons/{lesson}/delete", {}, "lesson"],
  [ANYONE, "GET /api/tour/week"],
  [ANYONE, "POST /api/rinks", {}],
  ["owner", "GET /api/rinks", undefined, "token"],
  ...["", "/games", "/news"].map((part) => [ANYONE, `GET /api/rinks/{rink}${part}`]),
  ["owner", "GET /api/rinks/{rink}/invitation"],
  ...["games", "hand-over", "kit", "order", "draft", "night"].map((part) => [
    "owner",
    `POST /api/rinks/{rink}/${part}`,
    {},
  ]),
  ["owner", "POST /api/rinks/{rink}/claim", { key: "{key}" }, "token"],
  [ANYONE, "GET /api/push/key"],
  ...["status", "received", "subscribe", "replace", "unsubscribe"].map((name) => [
    ANYONE,
    `POST /api/push/${name}`,
    {},
  ]),

  [ANYONE, "POST /api/account/claim", {}],
  ["owner", "GET /api/player", undefined, "token"],
  ["owner", "POST /api/pairing", {}, "token"],
  ["owner", "GET /api/account/sessions", undefined, "token"],

  ["owner", "POST /api/account/sign-out-others", {}, "token"],
  ["owner", "POST /api/account/sign-in", {}, "password"],
  ["owner", "POST /api/account/password", { newPassword: PASSWORD }, "password"],
  ["owner", "POST /api/account/delete", {}, "password"],
  [ANYONE, "POST /api/account/sign-out", {}, "token"],

  [ANYONE, "POST /api/events", { name: "Friday", format: "knockout" }],
  [ANYONE, "GET /api/events"],
  ...["", "/sheets", "/results.csv", "/calendar.ics"].map((part) => [
    ANYONE,
    `GET /api/events/{event}${part}`,
  ]),
  ["owner", "POST /api/events/{event}/teams", { name: "Robots", computer: "club" }],
  [SEATED, "POST /api/events/{event}/teams/t1/join", {}],
  ["player watcher", "POST /api/events/{event}/ticket", { device: secret("unknown") }],
  ...[
    ["key"],
    ["key/renew", { key: "k".repeat(32) }],
    ["start"],
    ["pause"],
    ["entry"],
    ["clear", { from: "{player}" }],
    ["list", { text: "Seals" }],
    ["teams/t1", { name: "Seals" }],
    ["teams/t1/renew"],
    ["teams/t1/remove"],
    ["teams/t1/withdraw"],
    ["players/{player}", { team: null }],
    ["games/{game}", { winner: "t1" }],
    ["games/{game}/wait"],
    ["games/{game}/date"],
    ["plan", { listed: true }],
    ["again"],
  ].map(([path, body = {}]) => ["owner", `POST /api/events/{event}/${path}`, body]),
];

/** Each of an Express app's routes, however deep. The monitor's own are behind its one password. */
const routesIn = ({ stack = [] }) =>
  stack.flatMap(
    ({ route, handle }) => route ?? (monitorRoutes.includes(handle) ? [] : routesIn(handle)),
  );

describe("who may call", () => {
  const server = useServer({ RATE_LIMITS: "off", MONITOR_PASSWORD: "sesame" });
  const called = new Set();
  let routes, account;

  before(async () => {
    account = await claim(server.url);
    const [app] = server.colyseus.server.transport.server.listeners("request");
    routes = routesIn(app.router);
    for (const route of routes) {
      const { dispatch } = route;
      route.dispatch = (...args) => (called.add(route), dispatch.apply(route, args));
    }
  });

  async function eventUnderWay() {
    const event = await makeEvent(server.url, { teams: 2 });
    const [player, watcher, removed] = [
      await event.post("/teams/t1/join"),
      await event.post("/teams/t2/join"),
      await event.post("/teams/t1/join"),
    ];
    await event.organise(`/players/${removed.player}`, { team: null });
    const [game] = await event.start();
    await event.seat(game, 0);
    const { link } = await event.organise("/teams/t1/join");
    return {
      names: { event: event.id, game: game.id, match: game.matchId, player: player.player },
      secrets: {
        owner: event.key,
        player: player.pass,
        latecomer: link,
        watcher: watcher.pass,
        removed: removed.pass,
      },
    };
  }

  for (const [allowed, route, body, proof] of ROUTES)
    it(`${route}: ${allowed === ANYONE ? "anyone" : allowed || "only the host"}`, async () => {
      const { names, secrets } = await eventUnderWay();
      if (proof === "lesson")
        ({ id: names.lesson, key: secrets.owner } = await makeLesson(server.url));
      if (route.includes("{rink}")) {
        ({ id: names.rink, key: names.key } = await makeRink(server.url));
        secrets.owner = names.key;
      }
      const filled = (text) => text?.replaceAll(/\{(\w+)\}/g, (_, name) => names[name]);
      const [method, path] = filled(route).split(" ");
      if (proof === "token")
        secrets.owner = (
          await post(server.url, "sign-in", { ...account, password: PASSWORD })
        ).token;
      const admitted = [];
      // The owner goes last, since what they do may change what the others are told.
      for (const role of ROLES.toReversed()) {
        const password = proof === "password" && {
          name: account.name,
          password: role === "owner" ? PASSWORD : `${PASSWORD}?`,
        };
        const response = await server.get(path, {
          method,
          headers: {
            "Content-Type": "application/json",
            ...(secrets[role] && { Authorization: `Bearer ${secrets[role]}` }),
          },
          body: filled(JSON.stringify(body && { ...body, ...password })),
        });
        const answer = await response.text();
        assert.ok(response.status < 500, answer);
        if (![401, 403].includes(response.status) && !answer.includes("notEntered"))
          admitted.unshift(role);
      }
      assert.equal(admitted.join(" "), allowed);
      if (path.startsWith("/api/host")) {
        const { status } = await server.get(path, {
          method,
          headers: { Authorization: "Bearer sesame" },
        });
        assert.ok([200, 400].includes(status), `The host got ${status}.`);
      }
      if (path.endsWith("account/delete")) account = await claim(server.url);
    });

  it("has a row for every route", async () => {
    await server.get("metrics", { headers: { Authorization: `Basic ${btoa("admin:sesame")}` } });
    assert.ok(routes.length > 50);
    assert.deepEqual(
      routes.filter((route) => !called.has(route)).map(({ path }) => path),
      [],
    );
  });
});
