import { Kysely, PostgresDialect, type PostgresPoolClient } from "kysely";
import { Pool, type PoolClient, type QueryResult } from "pg";
import { DATABASE_PATIENCE } from "../process/limits.ts";
import type { Tables } from "./tables.ts";

/**
 * The server gives up first, so that a write that was reported as failed does not land later, and it
 * frees the locks of a connection that has gone silent. Both are set in each transaction, since a
 * pooler such as PgBouncer refuses them at the start and does not keep them for a session.
 */
const BEGIN = `begin;
  set local statement_timeout = ${DATABASE_PATIENCE};
  set local idle_in_transaction_session_timeout = ${2 * DATABASE_PATIENCE}`;

export function postgres(connectionString: string): Kysely<Tables> {
  const pool = new Pool({
    connectionString,
    connectionTimeoutMillis: DATABASE_PATIENCE,
    query_timeout: DATABASE_PATIENCE + 500,
    keepAlive: true,
  });
  /** The connections that may be reused. When one goes silent, as after a failover, all are dropped. */
  let trusted = new WeakSet<PoolClient>();
  // A lost connection also fails the query that was using it, which is where it is dealt with.
  pool.on("error", () => {}).on("connect", (client) => trusted.add(client.on("error", () => {})));

  async function connect(): Promise<PostgresPoolClient> {
    const client = await pool.connect();
    if (trusted.has(client)) {
      const query = queriesOn(client, () => (trusted = new WeakSet()));
      const release = (): void => client.release(!trusted.has(client));
      // Kysely's type also has cursors, which are not used.
      return { query, release } as unknown as PostgresPoolClient;
    }
    client.release(true);
    return connect();
  }

  return new Kysely({ dialect: new PostgresDialect({ pool: { connect, end: () => pool.end() } }) });
}

type Query = (text: string, values?: unknown[]) => Promise<QueryResult>;

/** Wraps each statement that is outside a transaction in a transaction of its own. */
function queriesOn(client: PoolClient, onSilence: () => void): Query {
  let inTransaction = false;
  let silence: Error | undefined;
  const send: Query = async (text, values) => {
    if (silence) throw silence;
    return client.query(text, values).catch((error: Error) => {
      if (error.message !== "Query read timeout") throw error;
      silence = error;
      onSilence();
      throw error;
    });
  };

  return async (text, values) => {
    if (text === "begin" || inTransaction) {
      inTransaction = text !== "commit" && text !== "rollback";
      return text === "begin"
        ? ((await send(BEGIN)) as unknown as QueryResult[])[0]!
        : send(text, values);
    }
    try {
      await send(BEGIN);
      const result = await send(text, values);
      await send("commit");
      return result;
    } catch (error) {
      await send("rollback").catch(() => {});
      throw error;
    }
  };
}
