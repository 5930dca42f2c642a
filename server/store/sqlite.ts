import { Kysely, SqliteDialect, type SqliteStatement } from "kysely";
import Sqlite from "libsql";
import type { Tables } from "./tables.ts";

/** `path` may be `:memory:`. */
export function sqlite(path: string): Kysely<Tables> {
  const database = async () => {
    // Waiting for a lock here would stop every room, so the caller waits and tries again.
    const file = new Sqlite(path, { timeout: 0 });
    try {
      // A commit is then safe from a crash of this process without waiting for the disk.
      file.exec("pragma journal_mode = wal; pragma synchronous = normal; pragma foreign_keys = on");
    } catch (error) {
      file.close();
      throw error;
    }
    const prepared = new Map<string, SqliteStatement>();
    return {
      close(): void {
        // Someone who stops the server and copies the one file must get every match.
        file.exec("pragma wal_checkpoint(truncate)");
        file.close();
      },
      prepare(text: string): SqliteStatement {
        if (!prepared.has(text)) prepared.set(text, statementOf(file, text));
        return prepared.get(text)!;
      },
    };
  };
  return new Kysely({ dialect: new SqliteDialect({ database }) });
}

/**
 * libsql never resets a prepared write that met a lock, and SQLite then holds back every later commit
 * on that connection without a word. So the lock is always taken first, by `exec`, which cleans up.
 */
function statementOf(file: Sqlite.Database, text: string): SqliteStatement {
  const statement = file.prepare(text);
  const begin = (): unknown => file.exec("begin immediate");
  const rollBack = (): unknown => file.inTransaction && file.exec("rollback");
  const control = { begin, commit: () => file.exec("commit"), rollback: rollBack }[text];

  function run(parameters: readonly unknown[]): ReturnType<SqliteStatement["run"]> {
    if (control) {
      control();
      return { changes: 0, lastInsertRowid: 0 };
    }
    if (file.inTransaction) return statement.run(parameters);
    begin();
    try {
      const result = statement.run(parameters);
      file.exec("commit");
      return result;
    } catch (error) {
      rollBack();
      throw error;
    }
  }

  return {
    reader: statement.reader,
    run,
    all: (parameters) => statement.all(parameters),
    iterate: (parameters) => statement.iterate(parameters),
  };
}
