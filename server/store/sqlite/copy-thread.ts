/** Copies a database and checks the copy. It has its own thread and connection, so no query waits for it. */
import { workerData } from "node:worker_threads";
import Sqlite from "libsql";

const { from, to } = workerData as { from: string; to: string };

function withFile(path: string, work: (file: Sqlite.Database) => void): void {
  const file = new Sqlite(path, { timeout: 10_000 });
  try {
    work(file);
  } catch (error) {
    // Only a plain error keeps its message on the way to another thread.
    throw new Error((error as Error).message, { cause: error });
  } finally {
    file.close();
  }
}

withFile(from, (file) => file.prepare("vacuum into ?").run([to]));
withFile(to, (file) => {
  const [verdict] = file.prepare("pragma integrity_check(1)").raw().get() as [string];
  if (verdict !== "ok") throw new Error(`the copy is damaged: ${verdict}`);
});
