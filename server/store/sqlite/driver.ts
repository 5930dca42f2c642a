/** Kysely's driver for SQLite, which runs on a thread of its own: see `thread.ts`. */
import { Worker } from "node:worker_threads";
import {
  Kysely,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
  type CompiledQuery,
  type DatabaseConnection,
  type Driver,
  type QueryResult,
} from "kysely";
import type { Tables } from "../tables.ts";
import type { Answer, Request } from "./thread.ts";
import { threadAt } from "./threads.ts";

class Thread {
  private readonly worker: Worker;
  private readonly asked = new Map<number, (answer: Answer) => void>();
  private readonly unsent: Request[] = [];
  private serial = 0;
  /** Why the thread takes no more requests, once it has stopped. */
  private stopped: string | undefined;

  constructor(path: string) {
    this.worker = new Worker(threadAt("sqlite-thread"), { workerData: path })
      .on("message", (answers: Answer[]) => answers.forEach((answer) => this.deliver(answer)))
      .on("error", ({ message }: Error) => this.stop(message))
      .on("exit", () => this.stop("the database is closed"));
  }

  async ask<Row>(request: Omit<Request, "id">): Promise<QueryResult<Row>> {
    if (this.stopped) throw new Error(this.stopped);
    const id = ++this.serial;
    const { result, error } = await new Promise<Answer>((resolve) => {
      if (this.unsent.push({ id, ...request }) === 1) process.nextTick(() => this.post());
      this.asked.set(id, resolve);
    });
    if (!result) throw new Error(error);
    return result as QueryResult<Row>;
  }

  /** Requests that are made together wake the thread once, and share a round. */
  private post(): void {
    const requests = this.unsent.splice(0);
    try {
      // oxlint-disable-next-line unicorn/require-post-message-target-origin -- It is no window.
      this.worker.postMessage(requests);
    } catch (error) {
      for (const { id } of requests) this.deliver({ id, error: (error as Error).message });
    }
  }

  private deliver(answer: Answer): void {
    this.asked.get(answer.id)?.(answer);
    this.asked.delete(answer.id);
  }

  private stop(cause: string): void {
    this.stopped ??= cause;
    for (const id of this.asked.keys()) this.deliver({ id, error: this.stopped });
  }
}

/** Each query and each transaction gets its own connection, so that none waits here for another. */
class Connection implements DatabaseConnection {
  private inTransaction = false;

  constructor(private readonly thread: Thread) {}

  executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    // A buffer may be a small part of a large one, all of which would be sent.
    const own = parameters.map((each) => (each instanceof Buffer ? new Uint8Array(each) : each));
    return this.send(sql, own);
  }

  streamQuery(): never {
    throw new Error("Queries are not streamed.");
  }

  async begin(): Promise<void> {
    await this.send("begin");
    this.inTransaction = true;
  }

  /**
   * Ends the transaction if it is still open. Kysely rolls back after a failed commit, when it no longer is.
   */
  async end(how: "commit" | "rollback"): Promise<void> {
    if (this.inTransaction) await this.send(how).finally(() => (this.inTransaction = false));
  }

  private send<Row>(sql: string, parameters: unknown[] = []): Promise<QueryResult<Row>> {
    return this.thread.ask({ sql, parameters, inTransaction: this.inTransaction });
  }
}

function driverFor(path: string): Driver {
  let thread: Thread;
  return {
    init: async () => void (thread = new Thread(path)),
    acquireConnection: async () => new Connection(thread),
    releaseConnection: async () => {},
    beginTransaction: (connection: Connection) => connection.begin(),
    commitTransaction: (connection: Connection) => connection.end("commit"),
    rollbackTransaction: (connection: Connection) => connection.end("rollback"),
    destroy: async () =>
      void (await thread.ask({ sql: "close", parameters: [], inTransaction: false })),
  };
}

/** `path` may be `:memory:`. */
export const sqlite = (path: string): Kysely<Tables> =>
  new Kysely({
    dialect: {
      createDriver: () => driverFor(path),
      createAdapter: () => new SqliteAdapter(),
      createQueryCompiler: () => new SqliteQueryCompiler(),
      createIntrospector: (db) => new SqliteIntrospector(db),
    },
  });
