import assert from "node:assert/strict";
import { MAX_PARCEL_BYTES, PER_ADDRESS } from "../process/limits.ts";
import { expireRows } from "../store/expiry.ts";
import { onBothDatabases } from "./support/databases.ts";
import { answerTo } from "./support/released.ts";
import { useServer } from "./support/rooms.ts";

onBothDatabases("a code that carries a device", (databases) => {
  let database;
  const server = useServer(async () => ({
    DATABASE_URL: (database = await databases.fresh()).url,
  }));
  const items = { device: "0123456789abcdef", name: "Zoë 🥌" };
  const leave = async (given = items) =>
    answerTo(server.url, { path: "api/carry", body: { items: given } });
  const take = (code) => answerTo(server.url, { path: "api/carry/take", body: { code } });

  it("works once, however it is typed, and is not stored", async () => {
    const { code } = (await leave()).body;
    assert.doesNotMatch(
      JSON.stringify(await database.query("select * from parcels")),
      RegExp(code),
    );
    const typed = ` ${code.slice(0, 3)}–${code.slice(3, 6)} ${code.slice(6)}\n`.toLowerCase();
    const answers = await Promise.all([take(typed), take(typed), take(code)]);
    assert.deepEqual(answers.map(({ status }) => status).toSorted(), [200, 404, 404]);
    assert.deepEqual(answers.find(({ status }) => status === 200).body, { items });
  });

  it("runs out after ten minutes, and is then deleted", async () => {
    const { code } = (await leave()).body;
    await database.query("update parcels set expires_at = expires_at - 600001");
    assert.equal((await take(code)).body.problem.code, "noSuchParcel");
    await expireRows(server.store.database);
    assert.deepEqual(await database.query("select * from parcels"), []);
  });

  it("holds only so much, and cannot be guessed at for long", async () => {
    const { problem } = (await leave({ visits: "x".repeat(MAX_PARCEL_BYTES) })).body;
    assert.deepEqual(problem, { code: "tooLarge", most: MAX_PARCEL_BYTES });
    for (let guess = 0; guess < PER_ADDRESS.wrongCodes.limit; guess++) await take("AAAAAAAAA");
    assert.equal((await take("AAAAAAAAA")).status, 429);
  });
});
