/** Short forms of `bench:neighbours`. They count and compare order, and time nothing. */
import assert from "node:assert/strict";
import { once } from "node:events";
import { Client, Protocol } from "@colyseus/sdk";
import { LINEUPS } from "../../shared/match/skill/lineups.ts";
import { start } from "../../shared/test/support/matches.ts";
import { FairQueue } from "../process/fair-queue.ts";
import { ALLOWANCES, QUEUED } from "../process/limits.ts";
import { Share } from "../process/share.ts";
import { PAGE } from "../store/match-reader.ts";
import { askToJoin, openSocket } from "./support/bare-join.ts";
import { AWAY, freshCode, join, secret } from "./support/players.ts";
import { useHoglines } from "./support/process.ts";
import { useServer } from "./support/rooms.ts";
import { until, untilServed } from "./support/wait.ts";

const newShare = () => new Share({ rateLimits: true, timeScale: 1 });
const times = (count, each) => Array.from({ length: count }, (_, index) => each(index));
const busyFor = (ms) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
let addresses = 0;

/** Someone at an address of their own, behind a proxy that the server trusts. */
function visitorTo(server) {
  const { url } = server;
  const address = `192.0.2.${++addresses}`;
  const headers = { "x-forwarded-for": address };
  return {
    address,
    join: (options) => join(new Client(url, { headers }), { code: freshCode(), ...options }),
    /** Joins on a socket of `ws`, since the one built into Node cannot send a pong. */
    async socket() {
      const answer = await askToJoin(server, { code: freshCode() }, headers);
      const socket = await openSocket(server, await answer.json(), headers);
      socket.send(Uint8Array.of(Protocol.JOIN_ROOM));
      await once(socket, "message");
      return socket;
    },
    ask: (path, body) =>
      fetch(`${url}api/${path}`, {
        method: body ? "POST" : "GET",
        headers: { ...headers, "content-type": "application/json" },
        body: JSON.stringify(body),
      }),
  };
}

/** How many of the `heavy` promises had settled when the `light` one did. */
async function aheadOf(light, heavy) {
  let settled = 0;
  for (const each of heavy)
    each.then(
      () => settled++,
      () => settled++,
    );
  await light;
  return settled;
}

async function finish(player, throws) {
  await player.throwAway(throws);
  player.room.send("concede", { matchId: player.state.matchId, team: 1 });
  await until(() => player.state.phase === "over");
  return player.state.matchId;
}

/** This password is hashed at its full cost. */
const claim = (visitor, name) => visitor.ask("account/claim", { name, password: "a slow hash" });

const statusOf = async (visitor, id) => (await visitor.ask(`matches/${id}/analysis`)).status;

describe("a fair queue", () => {
  it("takes addresses in turn, lower ranks first, and refuses an address beyond its bound", async () => {
    const [queue, heavy, light, order] = [new FairQueue(1), newShare(), newShare(), []];
    const kinds = [0, 1].map((rank) => ({ most: 4, rank }));
    const add = (share, name, rank = 0) =>
      queue.add(share, kinds[rank], async () => order.push(name));
    const all = [
      ...times(4, (n) => add(heavy, `heavy ${n}`)),
      add(light, "later", 1),
      add(light, "light 0"),
      add(light, "light 1"),
    ];
    await assert.rejects(add(heavy, "too many"), /too much waiting/);
    await Promise.all(all);
    assert.deepEqual(order, [
      "heavy 0",
      "heavy 1",
      "light 0",
      "heavy 2",
      "light 1",
      "heavy 3",
      "later",
    ]);
  });
});

describe("an address's share of the thread", () => {
  it("gives it one turn in each round, with its moves ahead of its requests", async () => {
    const [heavy, light] = [newShare(), newShare()];
    const requests = times(100, () => heavy.thread.turn());
    const ahead = await Promise.all(
      [light.thread.turn(), heavy.thread.turn(true)].map((each) => aheadOf(each, requests)),
    );
    assert.deepEqual(ahead, [1, 1]);
  });

  it("lets its stones run while its requests are being held back", async () => {
    const share = newShare();
    const free = await Promise.all(
      times(200, () => share.thread.turn().then(() => (busyFor(1), !share.thread.overdrawn))),
    );
    assert.ok(free.filter(Boolean).length > free.length / 2);
  });

  it("lets it make its allowance of throws at once, and then refuses it", async () => {
    const [share, { burst }] = [newShare(), ALLOWANCES.throws];
    const throwAll = () => Promise.all(times(burst, async () => share.affordThrow(async () => {})));
    await throwAll();
    await assert.rejects(throwAll(), /Too many stones/);
  });

  it("gets back what a refused throw took", async () => {
    const share = newShare();
    for (let tries = 0; tries < 2 * ALLOWANCES.throws.burst; tries++)
      await assert.rejects(
        share.affordThrow(() => Promise.reject(new Error("Not your turn"))),
        /Not your turn/,
      );
  });
});

describe("beside an address that has used up an allowance", () => {
  const server = useServer({ TRUST_PROXY: "1", TIME_SCALE: "1" });

  it("a quiet one throws, while the heavy one's throws and changes are refused", async () => {
    const [heavy, light] = [visitorTo(server), visitorTo(server)];
    const players = await Promise.all(times(30, () => heavy.join({ seat: "both" })));
    const refused = (code) =>
      players.some(({ refusals }) => refusals.some(({ problem }) => problem.code === code));
    await Promise.all(players.map((player) => player.play(AWAY)));
    // A busy machine cannot throw faster than the allowance comes back, so the rest is taken here.
    const { burst, perSecond } = ALLOWANCES.throws;
    server.shares.at(heavy.address).allowances.owe("throws", burst + 60 * perSecond);
    for (const player of players) player.release(AWAY);
    await until(() => refused("tooManyThrows"));
    assert.equal(refused("tooManyMessages"), false);
    // No socket goes beyond its own allowance.
    for (const { room } of players)
      times(ALLOWANCES.changes.burst / 20, (n) => room.send("name", { name: `N${n}` }));
    await until(() => refused("tooManyMessages"));
    await (await light.join({ seat: "both", name: "Light" })).play(AWAY);
  });
});

describe("beside a heavy address", () => {
  const server = useServer({ TRUST_PROXY: "1" });
  const startServer = useHoglines({ TRUST_PROXY: "1" });

  it("a quiet one's computer thinks within two turns, and ahead of hints", async () => {
    const [heavy, light] = [newShare(), newShare()];
    const plan = (share, kind) =>
      server.computerPool.plan({ match: start(), lineup: LINEUPS.club, variety: 1 }, share, kind);
    const [shots, hints] = [
      times(40, () => plan(heavy)),
      times(QUEUED.hints, () => plan(heavy, "hints")),
    ];
    await assert.rejects(plan(heavy, "hints"), /too much waiting/);
    const threads = server.computerPool.pool.maxThreads;
    assert.ok(
      (await aheadOf(plan(light), [...shots, ...hints])) <= 3 * threads + 10 * (threads - 1),
    );
    await Promise.all([...shots, ...hints]);
  });

  it("a quiet one signs up ahead of the backlog, of which the excess is refused", async () => {
    const own = await startServer();
    const [heavy, light] = [visitorTo(own), visitorTo(own)];
    const statuses = [];
    const backlog = times(QUEUED.passwords + 30, (n) =>
      claim(heavy, `Heavy ${n}`).then(
        ({ status }) => statuses.push(status),
        () => {},
      ),
    );
    await until(() => statuses.includes(503));
    assert.equal((await claim(light, "Light")).status, 200);
    assert.ok(statuses.filter((status) => status === 200).length < backlog.length / 3);
  });

  it("only the heavy one's sockets are closed for a flood that none of them makes alone", async () => {
    const [heavy, light] = [visitorTo(server), visitorTo(server)];
    const quiet = await light.join({ seat: "both" });
    const sockets = await Promise.all(times(10, () => heavy.socket()));
    await until(() => {
      for (const socket of sockets) times(500, () => socket.readyState === 1 && socket.pong());
      return sockets.some(({ readyState }) => readyState > 1);
    });
    await quiet.play(AWAY);
  });

  it("what a player sends just before leaving still counts", async () => {
    const visitor = visitorTo(server);
    for (let tries = 0; tries < 5; tries++) {
      const options = { code: freshCode(), device: secret("hasty") };
      const { room } = await visitor.join(options);
      room.send("name", { name: "Ann" });
      room.send("sit", { seat: "team1" });
      await room.leave();
      const { me } = await visitor.join(options);
      assert.deepEqual([me.name, me.seat], ["Ann", "team1"]);
    }
  });

  it("a record is read a page in a turn, once, and served whole", async () => {
    const visitor = visitorTo(server);
    const id = await finish(await visitor.join({ seat: "both" }), 2 * PAGE);
    let turns = 0;
    const share = { thread: { turn: async () => turns++, spend: (work) => work() } };
    const { record } = await server.store.matches.byId(id, share);
    await server.store.matches.byId(id, share);
    assert.deepEqual([record.actions.length, turns], [4 * PAGE + 1, 4]);
    assert.deepEqual(await (await visitor.ask(`matches/${id}`)).json(), record);
  });

  it("a quiet one's match is analysed before the heavy one's long match", async () => {
    const [heavy, light] = [visitorTo(server), visitorTo(server)];
    const long = await finish(await heavy.join({ seat: "both" }), 40);
    const short = await finish(await light.join({ seat: "both" }), 1);
    assert.equal(await statusOf(heavy, long), 202);
    assert.equal(await statusOf(heavy, await finish(await heavy.join({ seat: "both" }), 0)), 200);
    await untilServed(async () => (await statusOf(light, short)) === 200);
    assert.equal(await statusOf(heavy, long), 202);
  });

  it("an empty match is kept only a day once a rematch has taken its place", async () => {
    const player = await visitorTo(server).join({ seat: "both" });
    const ids = [];
    for (const throws of [1, 0]) {
      const matchId = ids.at(ids.push(await finish(player, throws)) - 1);
      player.room.send("rematch", { matchId });
      await until(() => player.state.matchId !== matchId);
    }
    const stages = [...ids, player.state.matchId].map(
      async (id) => (await server.store.matches.byId(id)).stage,
    );
    assert.deepEqual(await Promise.all(stages), ["played", "opened", "played"]);
  });

  it("a quiet one still gets a new room when the server is full, and the heavy one does not", async () => {
    const [heavy, light] = [visitorTo(server), visitorTo(server)];
    const { load, shares } = server;
    load.close();
    load.weigh(0.9);
    load.slides += 100;
    shares.at(heavy.address).thread.spend(() => busyFor(2000));
    await light.join();
    await assert.rejects(heavy.join(), /no space for another room/);
    load.weigh(0.99);
    await assert.rejects(light.join(), /no space for another room/);
    load.slides -= 100;
  });
});
