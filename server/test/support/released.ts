/** Opens what a release stored, and holds a server to what was in it. */
import assert from "node:assert/strict";
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { joinAs } from "./accounts.ts";
import { sqliteAt } from "./databases.ts";
import { tempFolder } from "./programs.ts";
import { until } from "./wait.ts";

const fixture = (name, release = "tables-3") =>
  new URL(`../fixtures/${release}/${name}`, import.meta.url);
/** What the release answered. */
export const recorded = (name, release) =>
  JSON.parse(readFileSync(fixture(`${name}.json`, release), "utf8"));

export function releasedSqlite(release) {
  const path = join(tempFolder(), "released.db");
  copyFileSync(fixture("database.sqlite", release), path);
  return sqliteAt(path);
}

export async function releasedPostgres(databases, release) {
  const database = await databases.fresh();
  await database.query(readFileSync(fixture("postgres.sql", release), "utf8"));
  return database;
}

/** The environment of a server that starts at `time`, so that no match or week has run out since. */
export const clockAt = (time) => ({
  NODE_OPTIONS: `--import=${new URL("clock.mjs", import.meta.url)}`,
  CLOCK_START: time,
});

/** `actual`, less the fields that `expected` lacks. Numbers that are close enough become equal. */
function cutDown(actual, expected, tolerance) {
  if (typeof actual === "number" && typeof expected === "number")
    return Math.abs(actual - expected) <= tolerance ? expected : actual;
  if (Array.isArray(actual))
    return actual.map((each, i) => cutDown(each, expected?.[i], tolerance));
  if (!actual || !expected || typeof actual !== "object" || typeof expected !== "object")
    return actual;
  return Object.fromEntries(
    Object.keys(expected).map((key) => [key, cutDown(actual[key], expected[key], tolerance)]),
  );
}

/** Objects may have gained fields, but lists keep their length and values stay as they were. */
export const assertHolds = (actual, expected, tolerance = 0) =>
  assert.deepEqual(cutDown(actual, expected, tolerance), expected);

/** Waits for `read` to give what is expected, and otherwise fails with the difference. */
export async function comesToHold(read, expected) {
  const check = async () => (assertHolds(await read(), expected), true);
  await until(() => check().catch(() => false)).catch(check);
}

/** A `body` is posted as JSON, and `text` as it is. */
export async function answerTo(url, { path, body, text = JSON.stringify(body), type, token }) {
  const response = await fetch(new URL(path, url), {
    ...(text !== undefined && { method: "POST", body: text }),
    headers: {
      ...(text !== undefined && { "content-type": type ?? "application/json" }),
      ...(token && { authorization: `Bearer ${token}` }),
    },
  });
  return { status: response.status, body: await response.json() };
}

export async function answersTo(url, paths) {
  const answers = {};
  for (const path of paths) answers[path] = await answerTo(url, { path });
  return answers;
}

/** Joins with only a person's device or token, so that the name and the seat come from the store. */
export const returnTo = (url, code, { device, token }) => joinAs(url, { token }, { code, device });

/** Session ids differ on every join, so the players are listed by their own. */
export function stateOf({ state }) {
  const { players, ...rest } = state.toJSON();
  return { ...rest, players: Object.values(players).toSorted((a, b) => a.id - b.id) };
}
