import { existsSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import type { Kysely } from "kysely";
import { StoreUnavailable } from "../../shared/engine/storage.ts";
import { type DatabaseAddress, StartupError } from "../process/config.ts";
import { DATABASE_PATIENCE } from "../process/limits.ts";
import { log } from "../process/log.ts";
import { storeSeconds } from "../process/metrics.ts";
import { randomHex } from "../process/secrets.ts";
import { migrate } from "./migrations.ts";
import { postgres } from "./postgres.ts";
import { copyBeforeUpgrade } from "./sqlite/copies.ts";
import { sqlite } from "./sqlite/driver.ts";
import { createIfMissing, makePrivate } from "./sqlite/files.ts";
import type { Tables } from "./tables.ts";

type Query<T> = (db: Kysely<Tables>) => Promise<T>;
type Statement<Row> = (db: Kysely<Tables>) => { execute(): Promise<Row[]> };

/** In ms. */
const TIMING = { lockRetry: 10, probe: 1000 } as const;
/** More bytes than a throw and its outcome take, so that a nearly full disk fails the probe too. */
const PROBE_BYTES = 16_384;

/** The connection to SQLite or PostgreSQL, and whether it works. */
export class Database {
  private failedAt: number | undefined;
  private probe: { readonly at: number; readonly passed: Promise<boolean> } | undefined;

  /** A corrupt file may pass the probe, and does not mend itself. */
  private corrupt = false;
  private closed = false;

  private constructor(
    private readonly db: Kysely<Tables>,
    private readonly address: DatabaseAddress,
  ) {}

  /** Connects, and brings the tables up to date. If `upgrade` is false, older tables are refused. */
  static async open(address: DatabaseAddress, upgrade = true): Promise<Database> {
    const engine = address.kind === "postgres" ? "postgres" : "sqlite";
    async function beforeUpgrade(version: number): Promise<void> {
      if (!upgrade)
        throw new StartupError(
          "The database is not one of this version of Hogline. Start the server on it first.",
        );
      if (address.kind === "file" && version > 0)
        log.info(
          { copy: await copyBeforeUpgrade(address.target, version) },
          "Upgrading the tables",
        );
    }
    try {
      if (address.kind === "file") await createIfMissing(address.target);
      return await patiently(async () => {
        const db = (engine === "postgres" ? postgres : sqlite)(address.target);
        try {
          await migrate(db, engine, { beforeUpgrade });
          // Probe with a write, since up-to-date tables can be opened even on a read-only disk.
          await probe(db).execute();
          if (address.kind === "file") await makePrivate(address.target);
          return new Database(db, address);
        } catch (error) {
          await db.destroy().catch(() => {});
          throw error;
        }
      }, AT_START);
    } catch (error) {
      if (error instanceof StartupError) throw error;
      const place = engine === "postgres" ? "PostgreSQL" : JSON.stringify(address.target);
      throw new StartupError(
        `Cannot open the database at DATABASE_URL (${place}): ${causeOf(error)}`,
      );
    }
  }

  /** Any failure becomes `StoreUnavailable`. `query` may be run more than once. */
  async run<T>(query: Query<T>): Promise<T> {
    const stopTimer = storeSeconds.startTimer();
    try {
      return await patiently(() => query(this.db));
    } catch (error) {
      if (this.failedAt === undefined && !this.closed)
        log.error({ cause: causeOf(error) }, "The database failed");
      this.failedAt = performance.now();
      this.corrupt ||= /image is malformed/.test(causeOf(error));
      throw new StoreUnavailable();
    } finally {
      stopTimer();
    }
  }

  all<Row>(statement: Statement<Row>): Promise<Row[]> {
    return this.run((db) => statement(db).execute());
  }

  /** The first row, or for a write, its counts. */
  async first<Row>(statement: Statement<Row>): Promise<Row | undefined> {
    return (await this.all(statement))[0];
  }

  transaction<T>(query: Query<T>): Promise<T> {
    return this.run((db) => db.transaction().execute(query));
  }

  /** Whether a write works now, and nothing else has just failed. */
  async healthy(): Promise<boolean> {
    const { kind, target } = this.address;
    // SQLite goes on writing to a file that has been deleted.
    if (this.corrupt || (kind === "file" && !existsSync(target))) return false;
    const now = performance.now();
    const stale = !this.probe || now - this.probe.at > TIMING.probe;
    if (stale) this.probe = { at: now, passed: this.writeProbe() };
    if (!(await this.probe!.passed)) return false;
    if (this.failedAt === undefined) return true;
    if (now - this.failedAt < TIMING.probe) return false;
    this.failedAt = undefined;
    log.info("The database works again");
    return true;
  }

  close(): Promise<void> {
    this.closed = true;
    return this.db.destroy();
  }

  private writeProbe(): Promise<boolean> {
    return this.all(probe).then(Boolean, () => false);
  }
}

const probe: Statement<unknown> = (db) => {
  const row = { id: 1, filler: randomHex(PROBE_BYTES / 2) };
  return db
    .insertInto("probe")
    .values(row)
    .onConflict((on) => on.column("id").doUpdateSet(row));
};

/** The errors worth retrying: another process's lock on an SQLite file and, at start-up, a slow server. */
const USUALLY = { passing: /database is locked/, ms: DATABASE_PATIENCE };
const AT_START = { passing: /database is locked|timeout|starting up/, ms: 15_000 };

async function patiently<T>(work: () => Promise<T>, { passing, ms } = USUALLY): Promise<T> {
  const deadline = performance.now() + ms;
  for (;;) {
    try {
      return await work();
    } catch (error) {
      if (!passing.test(causeOf(error)) || performance.now() > deadline) throw error;
      await sleep(TIMING.lockRetry);
    }
  }
}

function causeOf(error: unknown): string {
  const { message, code } = error as { message?: string; code?: string };
  return (message || code || "no cause given").replaceAll("\n", " ");
}
