/**
 * The thread that owns an SQLite file. It works in rounds: the reads that are waiting, then at most one
 * transaction, then the writes that are waiting, and one commit for all of those. A commit waits for
 * the disk, and no write is answered before it. Reads run between commits, so they see only what is on
 * the disk.
 */
import { parentPort, workerData } from "node:worker_threads";
import type { QueryResult } from "kysely";
import Sqlite from "libsql";

export interface Request {
  readonly id: number;
  readonly sql: string;
  readonly parameters: readonly unknown[];
  /** Whether the request belongs to the open transaction. */
  readonly inTransaction: boolean;
}

export interface Answer {
  readonly id: number;
  readonly result?: QueryResult<unknown>;
  readonly error?: string;
}

const port = parentPort!;
const NOTHING = { rows: [] };

// With no timeout, a lock that another process holds fails the writes at once and holds up no read.
const file = new Sqlite(workerData as string, { timeout: 0 });
const prepared = new Map<string, Sqlite.Statement>();
const waiting = { reads: [] as Request[], begins: [] as Request[], writes: [] as Request[] };
let setUp = false;
let transactionOpen = false;
let nextRound: NodeJS.Immediate | undefined;

const isRead = ({ sql }: Request): boolean => /^\s*select\b/i.test(sql);

function attempt({ id }: Request, work: () => QueryResult<unknown> | void): Answer {
  try {
    // Setting up can meet a lock too. On macOS only `fullfsync` reaches the disk.
    if (!setUp)
      file.exec(`pragma journal_mode = wal; pragma synchronous = full; pragma fullfsync = on;
        pragma foreign_keys = on`);
    setUp = true;
    return { id, result: work() ?? NOTHING };
  } catch (error) {
    return { id, error: (error as Error).message };
  }
}

function run(request: Request): Answer {
  const { sql, parameters } = request;
  return attempt(request, () => {
    if (!prepared.has(sql)) prepared.set(sql, file.prepare(sql));
    const statement = prepared.get(sql)!;
    const values = parameters.map((each) =>
      each instanceof Uint8Array ? Buffer.from(each) : each,
    );
    if (isRead(request)) return { rows: statement.all(values) };
    // A full disk rolls the round back by itself, and this write would then be committed alone.
    if (!file.inTransaction) throw new Error("an earlier write failed");
    return { rows: [], numAffectedRows: BigInt(statement.run(values).changes) };
  });
}

const exec = (request: Request, sql: string): Answer => attempt(request, () => void file.exec(sql));

function answer(answers: Answer[]): void {
  if (answers.length > 0) port.postMessage(answers);
}

function rollBack(): void {
  if (file.inTransaction) file.exec("rollback");
}

/** Adds the waiting writes to what has been `written`, and answers them all once they are on the disk. */
function commit(written: Answer[]): void {
  const answers = [...written, ...waiting.writes.splice(0).map(run)];
  try {
    file.exec("commit");
    answer(answers);
  } catch (failure) {
    rollBack();
    answer(answers.map(({ id, error = (failure as Error).message }) => ({ id, error })));
  }
}

function round(): void {
  nextRound = undefined;
  if (transactionOpen) return;
  answer(waiting.reads.splice(0).map(run));
  const first = waiting.begins[0] ?? waiting.writes[0];
  if (!first) return;

  // libsql never resets a prepared write that met a lock, so the lock is taken first, by `exec`.
  const begun = exec(first, "begin immediate");
  if (begun.error) {
    const turnedAway = [...waiting.begins.splice(0), ...waiting.writes.splice(0)];
    answer(turnedAway.map(({ id }) => ({ id, error: begun.error })));
  } else if (waiting.begins.shift()) {
    transactionOpen = true;
    answer([begun]);
  } else commit([]);
}

function continueTransaction(request: Request): void {
  const { id, sql } = request;
  if (sql !== "commit" && sql !== "rollback") return answer([run(request)]);
  transactionOpen = false;
  if (sql === "commit") return commit([{ id, result: NOTHING }]);
  answer([attempt(request, rollBack)]);
}

function close(request: Request): void {
  round();
  rollBack();
  // Someone who stops the server and copies the one file must get every match.
  const done = exec(request, "pragma wal_checkpoint(truncate)");
  file.close();
  answer([done]);
  clearImmediate(nextRound);
  port.close();
}

function take(request: Request): void {
  if (request.sql === "close") return close(request);
  if (request.inTransaction) continueTransaction(request);
  else if (request.sql === "begin") waiting.begins.push(request);
  else waiting[isRead(request) ? "reads" : "writes"].push(request);
  // Whatever arrived during the last commit is queued first, and so shares the next.
  nextRound ??= setImmediate(round);
}

port.on("message", (requests: Request[]) => requests.forEach(take));
