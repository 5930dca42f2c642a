import assert from "node:assert/strict";
import { DAY } from "../../shared/clock.ts";
import { MAX_PARCEL_BYTES, PER_ADDRESS } from "../process/limits.ts";
import { keyOf } from "../room/seats/member.ts";
import { claim } from "./support/accounts.ts";
import { onBothDatabases } from "./support/databases.ts";
import { makeEvent } from "./support/events.ts";
import { freshCode, secret } from "./support/players.ts";
import { answerTo } from "./support/released.ts";
import { useServer } from "./support/rooms.ts";
import { until } from "./support/wait.ts";

onBothDatabases("a code that carries a device", (databases) => {
  let database;
  const server = useServer(async () => ({
    DATABASE_URL: (database = await databases.fresh()).url,
  }));
  const items = { device: "0123456789abcdef", name: "Zoë 🥌" };
  const leave = async (given = items) =>
    answerTo(server.url, { path: "api/carry", body: { items: given } });
  const take = (code) => answerTo(server.url, { path: "api/carry/take", body: { code } });

  it("works once, however it is typed, and neither it nor what it holds can be read in the store", async () => {
    const { code } = (await leave()).body;
    assert.doesNotMatch(
      JSON.stringify(await database.query("select * from parcels")),
      RegExp(`${code}|${items.name}|${btoa(items.device).slice(0, 8)}`),
    );
    const typed = ` ${code.slice(0, 3)}–${code.slice(3, 6)} ${code.slice(6)}\n`.toLowerCase();
    const answers = await Promise.all([take(typed), take(typed), take(code)]);
    assert.deepEqual(answers.map(({ status }) => status).toSorted(), [200, 404, 404]);
    assert.deepEqual(answers.find(({ status }) => status === 200).body, {
      items,
      devices: [],
      ended: [],
    });
  });

  it("gives another browser the device's seats, team and sign-in under secrets of its own, which can be taken back", async () => {
    const ask = async (path, body, token) =>
      (await answerTo(server.url, { path: `api/carry${path}`, body, token })).body;
    const [device, room, account] = [secret("phone"), freshCode(), await claim(server.url)];
    const event = await makeEvent(server.url);
    const ticket = await event.post("/teams/t1/join", { device });
    const { me } = await server.join({ code: room, device, seat: "team2" });
    const {
      devices: [copy],
      token,
    } = await ask("/take", await ask("", { items, devices: [device] }, account.token));
    assert.ok(copy !== device && token !== account.token);
    assert.equal(
      (await answerTo(server.url, { path: "api/player", token })).body.name,
      account.name,
    );
    assert.doesNotMatch(
      JSON.stringify(await database.query("select * from copies")),
      RegExp(`${device}|${copy}`),
    );
    const standing = async () => [
      (await server.join({ code: room, device: copy })).me.id === me.id,
      (await event.post("/ticket", { device: copy })).player,
    ];
    assert.deepEqual(
      [await standing(), await ask("/copies", { device })],
      [[true, ticket.player], { copies: 1 }],
    );

    await ask("/take-back", { device: copy });
    assert.deepEqual(await ask("/copies", { device }), { copies: 1 });
    const { pass } = await event.post("/ticket", { device: copy });
    const playing = await server.join({ code: room, device: copy });
    let sentAway = false;
    playing.room.onLeave(() => (sentAway = true));
    await ask("/take-back", { device });
    await until(() => sentAway);
    assert.deepEqual(await standing(), [false, undefined]);
    assert.equal((await event.post("/ticket", { device: copy }, pass)).player, undefined);
  });

  it("lets a browser take back what it has handed on, however far that has gone, and forgets an unused copy", async () => {
    const ask = async (path, body) =>
      (await answerTo(server.url, { path: `api/carry${path}`, body })).body;
    const carry = async (devices, held) =>
      ask("/take", { ...(await ask("", { items, devices })), held });
    const [a, b, c] = ["a", "b", "c"].map(secret);
    const atB = (await carry([a])).devices[0];
    const atC = (await carry([b, atB])).devices[1];
    const atD = (await carry([c, atC])).devices[1];
    await ask("/take-back", { device: b });
    assert.deepEqual((await carry([], [atB, atC, atD])).ended, [atC, atD]);

    await database.query(`update copies set touched_at = ${Date.now() - 179 * DAY}`);
    await server.join({ code: freshCode(), device: atB });
    await database.query(`update copies set touched_at = touched_at - ${2 * DAY}`);
    await server.tidy();
    assert.deepEqual(await database.query("select device from copies"), [
      { device: keyOf({ device: atB }) },
    ]);
  });

  it("runs out after ten minutes, and is then deleted", async () => {
    const { code } = (await leave()).body;
    await database.query("update parcels set expires_at = expires_at - 600001");
    assert.equal((await take(code)).body.problem.code, "noSuchParcel");
    await server.tidy();
    assert.deepEqual(await database.query("select * from parcels"), []);
  });

  it("holds only so much, and cannot be guessed at for long", async () => {
    const { problem } = (await leave({ visits: "x".repeat(MAX_PARCEL_BYTES) })).body;
    assert.deepEqual(problem, { code: "tooLarge", most: MAX_PARCEL_BYTES });
    const slips = Array.from({ length: PER_ADDRESS.wrongCodes.limit }, () => take(7));
    await Promise.all(slips);
    assert.equal((await take("AAAAAAAAA")).status, 429);
  });
});
