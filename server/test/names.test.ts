import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { enter } from "../../shared/bonspiel/entry.ts";
import { literalKeyOf } from "../../shared/curling/names.ts";
import { entered } from "../../shared/test/support/events.ts";
import { isReserved } from "../accounts/reserved.ts";
import { AccountStore } from "../accounts/store.ts";
import { readConfig } from "../process/config.ts";
import { migrate, MIGRATIONS } from "../store/migrations.ts";
import { postgres } from "../store/postgres.ts";
import { sqlite } from "../store/sqlite/driver.ts";
import { openStore } from "../store/store.ts";
import { onBothDatabases } from "./support/databases.ts";

describe("a name", () => {
  it("is one team's, whichever quotes or dashes it is typed with", () => {
    const event = entered("knockout", ["O’Neil – “A”"]);
    for (const name of ['O\'Neil - "A"', 'o´neil ‑ "a"', 'O`Neil — "A"'])
      assert.throws(() => enter(event, { name }), /already a team/);
  });

  it("is reserved if the game uses it, in every language that the game has", async () => {
    const folder = new URL("../../shared/strings/languages/", import.meta.url);
    for (const file of readdirSync(folder)) {
      const { computer, seats } = (await import(new URL(file, folder).href)).default;
      for (const name of [computer.name, seats.you, seats.team(2), seats.player(31)])
        assert.ok(isReserved(name.toUpperCase()), name);
    }
    assert.equal(isReserved("Team Stones 2"), false);
  });
});

onBothDatabases("accounts whose names differ in a quote", (databases) => {
  it("are all found after an upgrade, and no more can be claimed", async () => {
    const { database: address } = readConfig({ DATABASE_URL: (await databases.fresh()).url });
    const engine = address.kind === "postgres" ? "postgres" : "sqlite";
    const db = { postgres, sqlite }[engine](address.target);
    await migrate(db, engine, { migrations: MIGRATIONS.slice(0, 8) });
    const stored = ["O’Neil", "O'Neil", "D’Arcy", "D‘Arcy", "L´Ange–Gardien"];
    const figures = { password: "", rating: 1500, wins: 0, losses: 0, played: 0 };
    const rows = stored.map((name, id) => ({
      id: `${id}`,
      name,
      name_key: literalKeyOf(name),
      ...figures,
    }));
    await db.insertInto("players").values(rows).execute();
    await db.destroy();

    const { database } = await openStore(address);
    const accounts = new AccountStore(database);
    for (const name of stored) assert.equal((await accounts.named(name)).name, name);
    assert.equal((await accounts.named("l'ange-gardien")).name, stored.at(-1));
    for (const name of ["OʼNeil", "D'Arcy", "L’Ange-Gardien"])
      assert.equal(await accounts.create(name, ""), undefined, name);
    await accounts.create("Mac’s", "");
    assert.equal((await accounts.named("Mac's")).name, "Mac’s");
    await database.close();
  });
});
