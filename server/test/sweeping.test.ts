import assert from "node:assert/strict";
import { delivered } from "../../shared/curling/calls.ts";
import { STEP } from "../../shared/curling/step.ts";
import { Sweeps } from "../../shared/engine/sweeps.ts";
import { ThrowRunner } from "../../shared/engine/throw-runner.ts";
import { CLASSIC_ICE } from "../../shared/ice/conditions.ts";
import { crewOf } from "../../shared/ice/sweeping.ts";
import { advance } from "../../shared/match/advance.ts";
import { simulate } from "../../shared/physics/slide.ts";
import { seeded } from "../../shared/random.ts";
import { timelineOf } from "../../shared/record/timeline.ts";
import { start, throwBy } from "../../shared/test/support/matches.ts";
import { readRecord } from "../../shared/test/support/records.ts";
import { onBothDatabases } from "./support/databases.ts";
import { near } from "./support/numbers.ts";
import { AWAY, call, DRAW, freshCode, join, secret } from "./support/players.ts";
import { useHoglines } from "./support/process.ts";
import { startRelay } from "./support/relay.ts";
import { useServer, useServers } from "./support/rooms.ts";
import { until } from "./support/wait.ts";

const RED_FIRST = { hammer: 2, thrown: 0, stones: [] };
const SWEEPING = { sweeping: true, position: RED_FIRST };
const GUARD = call("2");
const UNSWEPT = simulate(CLASSIC_ICE, [], { team: 1, n: 1 }, GUARD).stones[0].y;

const thrownY = ({ state }) => (state.phase === "sliding" ? (state.stones.at(-1)?.y ?? -99) : -99);
const recordOf = async (url, { state }) =>
  (await fetch(`${url}api/matches/${state.matchId}`)).json();
const sweepsIn = ({ actions }) => actions.filter(({ type }) => type === "sweep");

function assertRepeats(record) {
  const { moments } = timelineOf(readRecord(record));
  assert.ok(moments.length > 0);
  for (const { before, sliding, outcome } of moments) {
    const shot = sliding.lastShot;
    const again = simulate(
      CLASSIC_ICE,
      before.stones,
      shot,
      delivered(shot.call, shot.miss),
      shot.sweeps,
    );
    assert.deepEqual(JSON.parse(JSON.stringify(again)), outcome);
  }
}

describe("a stone that is let go by hand", () => {
  const server = useServer();
  const solo = (settings) => server.join({ code: freshCode(), seat: "both", settings });
  const miss = { speed: -0.02, line: 0.004 };

  it("comes out as the stroke says, and with no stroke, as chance does", async () => {
    const player = await solo({ delivery: "hand" });
    await player.play({ ...DRAW, miss });
    assert.deepEqual(player.state.lastShot.miss.toJSON(), miss);
    near(player.state.stones[0].y, -0.68, 0.05);
    const speeds = [];
    for (let stone = 0; stone < 60; stone++) {
      await player.play(AWAY);
      speeds.push(player.state.lastShot.miss.speed ** 2);
    }
    near(Math.sqrt(speeds.reduce((a, b) => a + b) / 60), 0.0152, 0.007);
  });

  it("is refused with a miss that no stroke could give", async () => {
    const player = await solo({ delivery: "hand" });
    for (const [bad, cause] of [
      [{ speed: 0.16, line: 0 }, /speed must be from -0.15 to 0.15/],
      [{ speed: 0, line: -0.03 }, /line must be/],
      ["heavy", /A miss is an object/],
    ])
      assert.match(
        (await player.refusalOf("throw", { shot: 0, ...DRAW, miss: bad })).message,
        cause,
      );
  });

  it("is the only kind whose miss counts, or is even looked at", async () => {
    const [exact, pro] = [await solo({}), await solo({ delivery: "pro" })];
    await exact.play({ ...DRAW, miss: "anything" });
    await pro.play({ ...DRAW, miss: { speed: 0.15, line: 0 } });
    assert.equal(exact.state.lastShot.miss, undefined);
    assert.ok(pro.state.lastShot.miss.speed < 0.06);
  });
});

describe("sweeping in a room", () => {
  const server = useServer({ TIME_SCALE: "4", RATE_LIMITS: "on" });
  async function team(settings = SWEEPING, seats = ["team1"]) {
    const code = freshCode();
    const players = [];
    for (const seat of seats)
      players.push(await server.join({ code, seat, settings, name: `On ${players.length}` }));
    return players;
  }

  it("carries the live stone, shows everyone who is on it, and repeats exactly from the record", async () => {
    const position = { hammer: 1, thrown: 1, stones: [{ team: 2, x: -0.5, y: -3.4 }] };
    const [lead, second, watcher] = await team({ sweeping: true, position }, [
      "team1",
      "team1",
      "watch",
    ]);
    const random = seeded(1);
    const started = performance.now();
    lead.release(GUARD);
    const sweeping = [lead.sweep(), second.sweep(random)];
    const shown = await until(
      () =>
        watcher.state.brushes.length === 2 &&
        watcher.state.brushes[0].breath < 0.9 &&
        watcher.state.toJSON(),
    );
    assert.deepEqual(shown.brushes.map(({ name }) => name).toSorted(), ["On 0", "On 1"]);
    assert.ok(shown.stopsAt > UNSWEPT + 0.1);
    await Promise.all(sweeping);
    const seconds = (performance.now() - started) / 1000;

    const record = await recordOf(server.url, lead);
    assertRepeats(record);
    assert.ok(record.actions.at(-1).outcome.contacts.length > 0);
    // A burst of two, three a second, and those that make a contact and both stones' stops final.
    assert.ok(sweepsIn(record).length <= 5 + 3 * seconds);
    assert.deepEqual(
      [record.version, lead.state.brushes.length, lead.refusals, second.refusals],
      [3, 0, [], []],
    );
  });

  it("lapses unless it is sent again", async () => {
    const [lead] = await team();
    lead.release(GUARD);
    lead.room.send("sweep", { shot: 0, effort: 1 });
    await until(() => lead.state.shot === 1);
    const [on, off] = sweepsIn(await recordOf(server.url, lead));
    assert.deepEqual([on.sweepers.length, off.sweepers], [1, []]);
    assert.ok(off.step <= on.until && lead.state.stones[0].y > UNSWEPT);
  });

  it("adds curl from the curl side, and refuses a side that there is not", async () => {
    const [lead] = await team();
    const { message } = await lead.refusalOf("sweep", { shot: 0, effort: 1, side: "left" });
    assert.match(message, /side must be one of: straight, curl/);
    lead.release(GUARD);
    await Promise.all([
      lead.sweep(() => 1, "curl"),
      until(() => lead.state.brushes[0]?.side === "curl"),
    ]);
    const [plain] = simulate(CLASSIC_ICE, [], { team: 1, n: 1 }, GUARD).stones;
    assert.ok(lead.state.stones[0].x > plain.x + 0.1);
    assertRepeats(await recordOf(server.url, lead));
  });

  it("goes to a struck stone for its own team, in front of the tee line", async () => {
    const guard = { team: 2, x: -0.22, y: -3 };
    const position = { hammer: 1, thrown: 1, stones: [guard] };
    const [lead, rival] = await team({ sweeping: true, position }, ["team1", "team2"]);
    lead.release(call("7"));
    const told = until(() =>
      rival.state.toSweep.some(({ by, team: whose }) => by === 2 && whose === 2),
    );
    await Promise.all([rival.sweep(), told]);
    const record = await recordOf(server.url, lead);
    const { stones } = simulate(
      CLASSIC_ICE,
      [{ ...guard, n: 1, angle: 0 }],
      { team: 1, n: 1 },
      call("7"),
    );
    assert.ok(rival.state.stones[0].y > stones[0].y + 0.03);
    const swept = sweepsIn(record).flatMap(({ sweepers }) => sweepers.map(({ stone }) => stone));
    assert.deepEqual(swept[0], { team: 2, n: 1 });
    assertRepeats(record);
  });

  it("is for the other team only past the tee line", async () => {
    const [lead, rival] = await team(SWEEPING, ["team1", "team2"]);
    lead.release(GUARD);
    await rival.sweep();
    near(rival.state.stones[0].y, UNSWEPT, 1e-5);
    await until(() => lead.state.shot === 1);
    rival.release(call("10", 0.3));
    await lead.sweep();
    assert.ok(lead.state.stones[1].y > 1.56);
  });

  it("is refused to a watcher, with a bad effort, or in a match without it, and dropped if it is late", async () => {
    const [lead, watcher] = await team(SWEEPING, ["team1", "watch"]);
    const [plain] = await team({});
    assert.equal((await watcher.refusalOf("sweep", { shot: 0, effort: 1 })).reason, "notYourTurn");
    assert.match(
      (await lead.refusalOf("sweep", { shot: 0, effort: 1.1 })).message,
      /from 0 to 1\./,
    );
    assert.equal(
      (await plain.refusalOf("sweep", { shot: 0, effort: 1 })).problem.code,
      "noSweeping",
    );
    await lead.play(AWAY);
    lead.room.send("sweep", { shot: 0, effort: 1 });
    assert.equal((await lead.refusalOf("sit", {})).problem.code, "malformed");
  });

  it("uses up no other allowance, however much of it comes", async () => {
    const [lead] = await team();
    for (let count = 0; count < 1500; count++) lead.room.send("sweep", { shot: 0, effort: 0 });
    await lead.play(AWAY);
    assert.deepEqual(lead.refusals, []);
  });

  it("lets a teammate shout, and drops a shout too soon after without a word", async () => {
    const [lead, second] = await team(SWEEPING, ["team1", "team1"]);
    const [plain] = await team({});
    assert.equal((await plain.refusalOf("say", { phrase: "hurry" })).problem.code, "noSweeping");
    lead.release(GUARD);
    await until(() => second.state.phase === "sliding");
    for (const phrase of ["hurry", "whoa"]) second.room.send("say", { phrase });
    await until(() => lead.state.said?.phrase === "hurry");
    await second.sit("both");
    assert.deepEqual(second.refusals, []);
  });

  it("is done by the computer for its own stones", async () => {
    const [watcher] = await team(
      { ...SWEEPING, delivery: "hand", computer: { team: "both", level: "champion" } },
      ["watch"],
    );
    await until(() =>
      watcher.state.brushes.some(({ name, effort }) => name === "Computer" && effort > 0),
    );
    const { shot } = watcher.state;
    await until(() => watcher.state.shot > shot);
    assertRepeats(await recordOf(server.url, watcher));
  });
});

describe("sweeping over a slow link", () => {
  const server = useServer({ TIME_SCALE: "1" });

  it("with 150 ms of round trip and 50 ms of jitter never lapses, and does what it does on a good one", async () => {
    const random = seeded(3);
    const relay = await startRelay(server.url, () => 50 + 50 * random());
    const gains = await Promise.all(
      [server.url, relay.url].map(async (url) => {
        const player = await join(url, { code: freshCode(), seat: "team1", settings: SWEEPING });
        player.release(GUARD);
        // By what it sees, as a person would.
        await player.sweep(() => Number(thrownY(player) > -24 && thrownY(player) < -10));
        const busy = sweepsIn(await recordOf(server.url, player)).map(
          ({ sweepers }) => sweepers.length,
        );
        assert.match(busy.join(""), /^1+0+$/);
        return player.state.stones[0].y - UNSWEPT;
      }),
    );
    relay.close();
    assert.ok(gains[0] > 0.7);
    near(gains[1], gains[0], 0.15);
  });
});

const seat = (server, code) =>
  join(server.url, { code, device: secret("lead"), seat: "team1", settings: SWEEPING });

onBothDatabases("a swept stone", (databases) => {
  const [launch, spawn] = [useServers(), useHoglines()];
  async function begin(how, TIME_SCALE) {
    const [database, code] = [await databases.fresh(), freshCode()];
    const server = await how({ DATABASE_URL: database.url, TIME_SCALE });
    return { database, code, server, lead: await seat(server, code) };
  }

  it("is played again after a kill with the same sweeping, and takes new effort from there", async () => {
    const { database, code, server, lead } = await begin(spawn, "3");
    lead.release(GUARD);
    void lead.sweep(() => 0.5);
    await until(() => thrownY(lead) > -20);
    const before = sweepsIn(await recordOf(server.url, lead));
    await server.stop();

    const next = await launch({ DATABASE_URL: database.url, TIME_SCALE: "6" });
    const back = await seat(next, code);
    await back.sweep();
    const record = await recordOf(next.url, back);
    const after = sweepsIn(record);
    assert.deepEqual(after.slice(0, before.length), before);
    assert.ok(after.some(({ sweepers }) => sweepers[0]?.effort === 1));
    assertRepeats(record);
  });

  it("stays where it was seen to stop, though its rest was lost and someone sweeps the second showing", async () => {
    const { database, code, server, lead } = await begin(launch, "1000");
    await lead.play(GUARD);
    await server.stop();
    await database.query("delete from actions where seq = (select max(seq) from actions)");
    const back = await seat(await launch({ DATABASE_URL: database.url, TIME_SCALE: "6" }), code);
    assert.equal(back.state.shot, 0);
    await back.sweep();
    assert.deepEqual(back.state.stones.toJSON(), lead.state.stones.toJSON());
  });

  it("is not swept while the store is down, and waits for it before it stops", async () => {
    const { database, server, lead } = await begin(launch, "6");
    lead.release(GUARD);
    await until(() => lead.state.phase === "sliding");
    const mend = database.fail();
    const timer = setInterval(() => lead.room.send("sweep", { shot: 0, effort: 1 }), 60);
    await until(() => /database failed/.test(server.stderr)).finally(() => clearInterval(timer));
    lead.room.send("sweep", { shot: 0, effort: 0 });
    // Its answer shows that the room has had the message before it.
    lead.room.send("say", { phrase: "oops" });
    await until(() => lead.state.said);
    assert.equal(lead.state.phase, "sliding");
    await mend();
    await until(() => lead.state.shot === 1);
    near(lead.state.stones[0].y, UNSWEPT, 1e-5);
    assertRepeats(await recordOf(server.url, lead));
  });
});

describe("the sweeps of one stone", () => {
  const sliding = advance(start(2, SWEEPING), { ...throwBy(start(2)), call: DRAW });

  /** Plays it tick by tick, from the `stored` sweeps. `wanted` is asked on each. */
  async function slide(stored, wanted, stones = []) {
    const all = [...stored];
    const runner = new ThrowRunner(
      { ...sliding, stones, lastShot: { ...sliding.lastShot, sweeps: stored } },
      1,
      { now: () => 0 },
    );
    const sweeps = new Sweeps(runner, {
      wanted: () => wanted(runner),
      afford: () => true,
      store: async (sweep) => (all.push(sweep), [...all]),
    });
    while (runner.moving) {
      runner.runUntil(runner.clock + 1000 * STEP, () => {}, sweeps.clearStep);
      await Promise.resolve();
    }
    const outcome = runner.outcome();
    runner.free();
    return { stones: outcome.stones, all };
  }

  it("take no new effort after the stop was made final, at whatever step a tick ends", async () => {
    const first = await slide([], () => []);
    const second = await slide(first.all, () => [{ id: 1, team: 1, effort: 1 }]);
    assert.deepEqual(second, first);
  });

  it("take none for a struck stone either, which stops after the thrown one", async () => {
    const guard = [{ team: 2, n: 1, x: -0.22, y: -3, angle: 0 }];
    const first = await slide([], () => [], guard);
    const second = await slide(first.all, () => [{ id: 1, team: 2, effort: 1 }], guard);
    assert.ok(first.stones[0].y > -2);
    assert.deepEqual(second, first);
  });

  it("have twelve sweepers at most, whose names are stored once and short", async () => {
    const crowd = Array.from({ length: 30 }, (_, id) => ({
      id,
      team: 1,
      name: "👨‍👩‍👧‍👦".repeat(24),
      effort: 0.1,
    }));
    const { all } = await slide([], () => crowd);
    const named = all.flatMap(({ sweepers }) => sweepers.filter(({ name }) => name));
    assert.deepEqual([named.length, crewOf(all).size, all.length > 1], [12, 12, true]);
    assert.ok(named.every(({ name }) => name.length <= 32));
    const more = { type: "sweep", shot: 0, step: 9, until: 9, sweepers: crowd };
    assert.throws(() => advance(sliding, more), /at most 12 sweepers/);
  });
});
