import assert from "node:assert/strict";
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { DAY } from "../../shared/clock.ts";
import { replay } from "../../shared/match/advance.ts";
import { DEFAULT_SETTINGS } from "../../shared/match/settings.ts";
import { start, throwBy } from "../../shared/test/support/matches.ts";
import { readRecord } from "../../shared/test/support/records.ts";
import { newHeader } from "../matches/create.ts";
import { readConfig } from "../process/config.ts";
import { expire, keepingFor } from "../store/expiry.ts";
import { migrate, MIGRATIONS } from "../store/migrations.ts";
import { postgres } from "../store/postgres.ts";
import { sqlite } from "../store/sqlite/driver.ts";
import { openStore } from "../store/store.ts";
import { claim } from "./support/accounts.ts";
import {
  onBothDatabases,
  sqliteAt,
  usePgBouncer,
  usePostgres,
  useSqlite,
} from "./support/databases.ts";
import { freshCode, join as joinRoom, secret } from "./support/players.ts";
import { tempFolder } from "./support/programs.ts";
import { useServer, useServers } from "./support/rooms.ts";
import { until, untilServed } from "./support/wait.ts";

const addressOf = ({ url }) => readConfig({ DATABASE_URL: url }).database;
const fixture = (name) => join(import.meta.dirname, "fixtures", name);
const record = () => JSON.parse(readFileSync(fixture("v1-record.json"), "utf8"));

onBothDatabases("the store", storeSuite);
describe("the store, behind PgBouncer", () => storeSuite(usePgBouncer()));

function storeSuite(databases) {
  it("gives one place in a match to one writer, who may send it again", async () => {
    const store = await openStore(addressOf(await databases.fresh()));
    const header = { ...newHeader(DEFAULT_SETTINGS), hammer: 1 };
    const action = throwBy(start(1));
    const append = (writer, id = header.id) => store.matches.append(id, 0, action, writer);

    assert.equal(await store.matches.create("ROOM", 1, header, "opened"), true);
    assert.equal(
      await store.matches.create("ROOM", 1, newHeader(DEFAULT_SETTINGS), "opened"),
      false,
    );
    assert.deepEqual(
      [await append("a"), await append("b"), await append("a")],
      [true, false, true],
    );
    assert.equal(await append("a", "gone"), false);
    assert.deepEqual((await store.matches.byId(header.id)).record, {
      ...header,
      actions: [action],
    });
    await store.database.close();
  });

  it("commits later writes after another kind of write has failed", async () => {
    const database = await databases.fresh();
    const store = await openStore(addressOf(database));
    const mend = database.fail();
    assert.equal(await store.database.healthy().finally(mend), false);
    await store.matches.create("ROOM", 1, newHeader(DEFAULT_SETTINGS), "opened");
    assert.deepEqual(await database.query("select code from matches"), [{ code: "ROOM" }]);
    await store.database.close();
  });

  it("is set up once when several processes start together", async () => {
    const database = await databases.fresh();
    const stores = await Promise.all([1, 2, 3].map(() => openStore(addressOf(database))));
    assert.deepEqual(await database.query("select version from schema_version"), [
      { version: MIGRATIONS.length },
    ]);
    await Promise.all(stores.map((store) => store.database.close()));
  });

  it("takes all the migrations that are due, or none", async () => {
    const database = await databases.fresh();
    const { kind, target } = addressOf(database);
    const [engine, db] =
      kind === "postgres" ? [kind, postgres(target)] : ["sqlite", sqlite(target)];
    const added = ["create table added (id integer)"];
    await migrate(db, engine);
    await assert.rejects(migrate(db, engine, { migrations: [...MIGRATIONS, added, ["nonsense"]] }));
    await migrate(db, engine, { migrations: [...MIGRATIONS, added] });
    assert.deepEqual(await database.query("select * from added"), []);
    await db.destroy();
  });

  describe("behind a room", () => {
    let database;
    const server = useServer(async () => ({
      DATABASE_URL: (database = await databases.fresh()).url,
    }));

    /** Lets minutes pass in a room that its last player has left. */
    async function unload({ room }) {
      await room.leave();
      const loaded = server.room(room.roomId);
      await until(() => loaded.clients.length === 0);
      await until(() => {
        if (!server.room(room.roomId)) return true;
        server.pass(room.roomId, 61);
      });
    }

    it("lets an empty room leave memory, and brings it back by any way of joining", async () => {
      const options = { code: freshCode(), device: secret("slow") };
      const player = await server.join({ ...options, seat: "both" });
      await player.play();
      await unload(player);
      assert.equal(
        (await server.json(`/api/matches/${player.state.matchId}/ends/1`)).shots.length,
        1,
      );

      const room = await server.colyseus.sdk.joinById(options.code, options);
      await until(() => room.state.players?.get(room.sessionId));
      assert.deepEqual(room.state.stones.toJSON(), player.state.stones.toJSON());
      assert.equal(room.state.players.get(room.sessionId).seat, "both");
    });

    it("keeps a room for a day, 14 days once someone sat, and 90 once a stone was thrown", async () => {
      const players = await Promise.all(
        [undefined, "team1", "both"].map((seat) =>
          server.join({ code: freshCode(), device: secret("keep"), seat }),
        ),
      );
      const open = await server.join({ code: freshCode() });
      await players[2].play();
      await Promise.all(players.map(unload));

      async function keptAfter(days) {
        const isOpen = (code) => code === open.state.code;
        await expire(server.store.database, keepingFor(90), isOpen, Date.now() + days * DAY);
        const answers = [...players, open].map(({ state }) =>
          server.get(`/api/matches/${state.matchId}`),
        );
        return (await Promise.all(answers)).map(({ status }) => Number(status === 200)).join("");
      }
      for (const [days, kept] of [
        [0.99, "1111"],
        [1.01, "0111"],
        [13.99, "0111"],
        [14.01, "0011"],
        [89.99, "0011"],
        [90.01, "0001"],
      ]) {
        assert.equal(await keptAfter(days), kept, `after ${days} days`);
      }
      for (const table of ["actions", "seats"])
        assert.deepEqual(await database.query(`select * from ${table}`), []);
    });
  });
}

describe("an empty room", () => {
  const server = useServer(async () => ({ DATABASE_URL: (await useSqlite().fresh()).url }));

  it("keeps its clock going, so that it leaves memory by itself", async () => {
    const { room } = await server.join({ code: freshCode() });
    const loaded = server.room(room.roomId);
    await room.leave();
    await until(() => loaded.state.players.size === 0);
    loaded.clock.currentTime -= 61_000;
    await until(() => !server.room(room.roomId));
  });
});

/** These files are what version 1 wrote. They never change. */
describe("what version 1 stored", () => {
  const startServer = useServers();

  async function assertOpens(database) {
    // The fixture grows older, and what is tested here is not its expiry.
    await database.query(`update matches set touched_at = ${Date.now()}`);
    const server = await startServer({ DATABASE_URL: database.url });
    assert.deepEqual(await server.json(`api/matches/${record().id}`), readRecord(record()));

    const player = await joinRoom(server.url, { code: "UNDER-WAY", device: secret("fixture") });
    assert.deepEqual([player.me.name, player.me.seat], ["Zoë", "both"]);
    await until(() => player.state.shot === 19);
    assert.deepEqual(
      [player.state.end, player.state.settings.ends, player.state.stones.length],
      [2, 4, 3],
    );
    await player.play();

    assert.deepEqual(await database.query("select version from schema_version"), [
      { version: MIGRATIONS.length },
    ]);
    assert.equal((await claim(server.url)).status, 200);
    await untilServed(
      async () => (await server.get(`api/matches/${record().id}/analysis`)).status === 200,
    );
  }

  it("opens as a record, with its result", () => {
    const { phase, shot, scoreboard, winner } = replay(readRecord(record()));
    assert.deepEqual([phase, shot, scoreboard, winner], ["over", 16, [{ team1: 3, team2: 0 }], 1]);
  });

  it("opens as an SQLite file", async () => {
    const path = join(tempFolder(), "v1.db");
    copyFileSync(fixture("v1.sqlite"), path);
    await assertOpens(sqliteAt(path));
  });

  describe("in PostgreSQL", () => {
    const databases = usePostgres();
    it("opens from a dump", async () => {
      const database = await databases.fresh();
      await database.query(readFileSync(fixture("v1-postgres.sql"), "utf8"));
      await assertOpens(database);
    });
  });
});
