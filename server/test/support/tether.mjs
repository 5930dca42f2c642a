// Loaded into a server, which then ends with the test's process, however that ends.
import { isMainThread } from "node:worker_threads";

if (isMainThread)
  process.stdin
    .on("close", () => process.exit(1))
    .resume()
    .unref();
