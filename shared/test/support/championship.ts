/**
 * Mixed doubles results of 2016 to 2025, read from the official results books by ritchi12 and
 * published as CC0 in ritchi12/CurlR. The files are not part of this project.
 */
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { skip } from "./skip.ts";

const FOLDER =
  process.env.CHAMPIONSHIP_DATA ?? join(import.meta.dirname, "../../../../shared/data");

export function championship(context, file) {
  const path = join(FOLDER, file);
  if (!existsSync(path)) skip(context, `no ${file}; set CHAMPIONSHIP_DATA to its folder`);
  return readFileSync(path, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}
