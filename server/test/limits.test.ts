import assert from "node:assert/strict";
import { once } from "node:events";
import { connect } from "node:net";
import * as fc from "fast-check";
import { messages } from "../../shared/protocol/messages.ts";
import { SEEDED } from "../../shared/test/support/matches.ts";
import { PER_ADDRESS, PER_SOCKET, SOCKETS_PER_ADDRESS } from "../process/limits.ts";
import { askToJoin, openSocket } from "./support/bare-join.ts";
import { DRAW, freshCode, join, secret } from "./support/players.ts";
import { useServers } from "./support/rooms.ts";
import { until } from "./support/wait.ts";

/** Makes `count` requests, which must pass, and returns the answer to one more. */
async function beyond(count, request, passing = 200) {
  for (let made = 0; made < count; made++) {
    const response = await request();
    assert.equal(response.status, passing, await response.text());
  }
  return request();
}

const UPGRADE =
  "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==";
const closeOf = ({ room }) => new Promise((resolve) => room.onLeave(resolve));
const from = (address) => ({ "x-forwarded-for": address });

describe("limits", () => {
  const start = useServers();

  it("let a club of 150 phones behind one address each make a room, and then share one", async () => {
    const server = await start();
    const code = freshCode();
    const phones = Array.from({ length: 150 }, async (_, phone) => {
      await join(server.url, { code: freshCode(), device: secret(phone) });
      return join(server.url, { code, device: secret(phone), seat: "both" });
    });
    const [first] = await Promise.all(phones);
    await first.play();
    assert.equal(first.state.players.size, 150);
  });

  it("refuse a body or a frame that is too large", async () => {
    const server = await start();
    const response = await askToJoin(server, { code: "ROOM", name: "x".repeat(9000) });
    assert.deepEqual(
      [response.status, (await response.json()).error],
      [413, "The request is too large: the limit is 8192 bytes."],
    );

    const player = await join(server.url, { code: freshCode() });
    player.room.send("sit", { seat: "x".repeat(5000) });
    assert.equal(await closeOf(player), 1009);
  });

  it("refuse a socket's messages beyond a burst, and close it on a flood", async () => {
    const server = await start();
    const player = await join(server.url, { code: freshCode(), seat: "both" });
    const send = (count) =>
      Array.from({ length: count }, () => player.room.send("sit", { seat: "both" }));
    send(3 * PER_SOCKET.burst);
    assert.equal((await until(() => player.refusals[0])).reason, "limited");
    send(5 * PER_SOCKET.flood);
    await closeOf(player);
    await (await join(server.url, { code: player.state.code, seat: "both" })).play();
  });

  it("close a socket that sends without ever acknowledging its join", async () => {
    const server = await start({ RATE_LIMITS: "off" });
    const answer = await askToJoin(server, { code: freshCode() });
    const socket = await openSocket(server, await answer.json());
    const unknownMessage = Uint8Array.of(13, 1);
    await until(
      () => (
        Array.from({ length: 50 }, () => socket.send(unknownMessage)),
        socket.readyState === socket.CLOSED
      ),
    );
  });

  it("refuse new rooms to an address that has made too many, but not joins or other addresses", async () => {
    const server = await start({ TRUST_PROXY: "1" });
    const code = freshCode();
    await askToJoin(server, { code }, from("192.0.2.9"));
    const another = () => askToJoin(server, { code: freshCode() }, from("192.0.2.1"));
    const refusal = await beyond(PER_ADDRESS.newRooms.limit, another);
    assert.equal(refusal.status, 429);
    assert.match((await refusal.json()).error, /Too many new rooms .* Try again in \d+ s/);
    assert.equal((await askToJoin(server, { code }, from("192.0.2.1"))).status, 200);
    assert.equal((await askToJoin(server, { code: freshCode() }, from("192.0.2.2"))).status, 200);
    assert.equal(
      (await askToJoin(server, { code: freshCode() }, from("192.0.2.2, 192.0.2.1"))).status,
      429,
    );
  });

  it("refuse joins beyond the rate, whatever address an untrusted header claims", async () => {
    const server = await start();
    let claim = 0;
    const another = () =>
      askToJoin(server, { code: "BUSY" }, from(`10.0.${++claim >> 8}.${claim % 256}`));
    assert.equal((await beyond(PER_ADDRESS.joins.limit, another)).status, 429);
  });

  it("refuse more sockets from one address than a club needs", async () => {
    const server = await start();
    // These never answer the server's close, so they stay open.
    const sockets = [];
    const open = async () => {
      const socket = sockets.at(sockets.push(connect(server.port, "127.0.0.1")) - 1);
      socket.write(`GET / HTTP/1.1\r\nHost: a\r\n${UPGRADE}\r\n\r\n`);
      return {
        status: Number(String(await once(socket, "data")).slice(9, 12)),
        text: async () => "",
      };
    };
    assert.equal((await beyond(SOCKETS_PER_ADDRESS, open, 101)).status, 429);
    for (const socket of sockets) socket.destroy();
  });

  it("refuse reads of the store and guesses at the password beyond their rates", async () => {
    const server = await start({ MONITOR_PASSWORD: "sheet a" });
    const read = () => server.get("api/matches/00000000000000000000");
    assert.equal((await beyond(PER_ADDRESS.storeReads.limit, read, 404)).status, 429);
    assert.equal(
      (await beyond(PER_ADDRESS.monitorFailures.limit, () => server.get("monitor/"), 401)).status,
      429,
    );
  });

  it("refuse a room beyond the process's share, and still admit to those that are open", async () => {
    const server = await start({ MAX_ROOMS: "2" });
    const [first] = [
      await join(server.url, { code: freshCode() }),
      await join(server.url, { code: freshCode() }),
    ];
    await assert.rejects(join(server.url, { code: freshCode() }), /no space for another room/);
    await join(server.url, { code: first.state.code });
  });

  it("are lifted by RATE_LIMITS=off", async () => {
    const server = await start({ RATE_LIMITS: "off" });
    const another = () => askToJoin(server, { code: freshCode() });
    assert.equal((await beyond(PER_ADDRESS.newRooms.limit, another)).status, 200);
    const player = await join(server.url, { code: freshCode() });
    for (let sent = 0; sent < 500; sent++) player.room.send("sit", { seat: "both" });
    await until(() => player.me.seat === "both");
    await player.play();
  });
});

describe("whatever a client sends", () => {
  const start = useServers({ RATE_LIMITS: "off" });
  const anything = fc.anything({
    maxDepth: 2,
    maxKeys: 4,
    stringUnit: "binary",
    withNullPrototype: false,
  });
  let server, neighbour;

  beforeEach(async () => {
    server = await start();
    neighbour = await join(server.url, { code: freshCode(), seat: "both" });
  });
  async function assertUnharmed() {
    await neighbour.play();
    assert.equal(neighbour.state.shot, 1);
    assert.doesNotMatch(server.stderr, /not handled|room failed|"method"/);
  }

  /** A good value with one field replaced, or something else altogether. */
  const spoiled = (good) =>
    fc.oneof(
      anything,
      fc
        .tuple(fc.constantFrom(...Object.keys(good)), anything)
        .map(([key, value]) => ({ ...good, [key]: value })),
    );

  const EXAMPLES = {
    sit: { seat: "both" },
    throw: { shot: 99, matchId: "", ...DRAW },
    name: { name: "Ann" },
    aim: { shot: 99, broom: DRAW.broom, weight: "7", curl: "cw", opening: true },
    sweep: { shot: 0, effort: 1 },
    say: { phrase: "oops" },
    decide: { shot: 99, matchId: "", choice: "hammer" },
    configure: { rules: "world", ends: 2, position: { hammer: 1, thrown: 0, stones: [] } },
    badge: { team: 1, name: "Ann", crest: "star" },
    concede: { matchId: "", team: 1 },
    remedy: { matchId: "", choice: "wait" },
    rematch: { matchId: "" },
    hide: { hidden: true },
    lockSeats: { locked: true },
    remove: { player: 99 },
    ask: { seat: "both" },
    allow: { player: 99, allowed: true },
  };

  it("as a message is refused or obeyed, and the socket stays open", async () => {
    assert.deepEqual(Object.keys(EXAMPLES).toSorted(), Object.keys(messages).toSorted());
    const player = await join(server.url, { code: freshCode(), seat: "both" });
    const types = fc.oneof(
      fc.string(),
      fc.nat(),
      fc.constantFrom("*", "toString", "__proto__", "constructor"),
    );
    const message = fc.oneof(
      fc.tuple(types, anything),
      ...Object.entries(EXAMPLES).map(([type, good]) => fc.tuple(fc.constant(type), spoiled(good))),
    );
    for (const [type, payload] of fc.sample(message, { ...SEEDED, numRuns: 1500 }))
      player.room.send(type, payload);
    await until(() => player.refusals.length > 1000);
    await player.sit("watch");
    for (const { reason, message: sentence } of player.refusals) {
      assert.match(`${reason}: ${sentence}`, /^(invalid|stale|notYourTurn): [A-Z].*\.$/s);
    }
    assert.equal(player.state.lastShot, undefined);
    await assertUnharmed();
  });

  it("as join options gets a seat or a sentence", async () => {
    const settings = spoiled({ rules: "classic", ends: 2, pace: "real", delivery: "exact" });
    const options = fc.oneof(
      spoiled({
        code: "FUZZ",
        name: "A",
        device: secret("a"),
        settings: {},
        services: 1,
        reconnectionToken: "",
      }),
      settings.map((each) => ({ code: "FUZZ-2", settings: each })),
    );
    const paths = [
      "joinOrCreate/curling",
      "join/curling",
      "joinById/FUZZ",
      "reconnect/FUZZ",
      "join/__proto__",
      "joinById/%00",
    ];
    await fc.assert(
      fc.asyncProperty(options, fc.constantFrom(...paths), async (given, path) => {
        const response = await askToJoin(server, JSON.stringify(given) ?? "", {}, path);
        const body = await response.json();
        assert.notEqual(response.status, 500, body.error);
        assert.equal(typeof (response.ok ? body.sessionId : body.error), "string");
      }),
      { ...SEEDED, numRuns: 400 },
    );
    await assertUnharmed();
  });

  it("as raw frames costs it no more than its own socket", async () => {
    const code = freshCode();
    const frames = fc.tuple(fc.integer({ min: 9, max: 23 }), fc.uint8Array({ maxLength: 12 }));
    for (const [kind, rest] of fc.sample(frames, { ...SEEDED, numRuns: 120 })) {
      const { room } = await join(server.url, { code });
      room.connection.send(Uint8Array.of(kind, ...rest));
      room.connection.send(new Uint8Array(0));
      room.connection.close();
    }
    await assertUnharmed();
  });

  it("as odd HTTP gets an answer", async () => {
    for (const head of [
      "POST /matchmake/joinOrCreate/curling HTTP/1.1\r\nHost: a b[",
      "POST /matchmake/joinOrCreate/curling HTTP/1.1\r\nHost: a\r\nX-Forwarded-Proto: https, http",
      "GET /%E0%A4%A HTTP/1.1\r\nHost: a",
      "GET /api/matches/%00/ends/%FF HTTP/1.1\r\nHost: a",
      `GET http://a:99999/ HTTP/1.1\r\nHost: a\r\n${UPGRADE}`,
      `GET /a/constructor?sessionId=__proto__ HTTP/1.1\r\nHost: a\r\n${UPGRADE}`,
      `GET /a/${neighbour.state.code}?sessionId=constructor&reconnectionToken=constructor HTTP/1.1\r\nHost: a\r\n${UPGRADE}`,
    ]) {
      const socket = connect(server.port, "127.0.0.1");
      socket.write(`${head}\r\n\r\n`);
      assert.match(String(await once(socket, "data")), /^HTTP\/1.1 (101|4\d\d|52\d)/, head);
      socket.destroy();
    }
    await assertUnharmed();
  });
});
