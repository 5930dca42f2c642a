import { chmodSync, existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { skip } from "../../../shared/test/support/skip.ts";

export { freePort } from "../../../loadtest/local-server.ts";

export const findProgram = (name, folders = []) =>
  [...(process.env.PATH ?? "").split(delimiter), ...folders]
    .flatMap((folder) => [join(folder, name), join(folder, `${name}.exe`)])
    .find((path) => existsSync(path));

/** The program's path. Without it the test is skipped, except in CI, where it fails. */
export function need(context, name, folders) {
  const path = findProgram(name, folders);
  if (!path && process.env.CI) throw new Error(`${name} is missing.`);
  if (!path) skip(context, `${name} is not installed`);
  return path;
}

const root = mkdtempSync(join(tmpdir(), "hogline-test-"));
chmodSync(root, 0o755);
process.on("exit", () => rmSync(root, { recursive: true, force: true, maxRetries: 5 }));
export const tempFolder = () => mkdtempSync(join(root, "t-"));
