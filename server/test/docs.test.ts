/** What the docs tell a reader to run or send, as they have it. */
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { join as joinPath } from "node:path";
import { promisify } from "node:util";
import { claim, post } from "./support/accounts.ts";
import { makeLesson } from "./support/lessons.ts";
import { freshCode } from "./support/players.ts";
import { BIN } from "./support/process.ts";
import { tempFolder } from "./support/programs.ts";
import { makeRink } from "./support/rinks.ts";
import { useServer } from "./support/rooms.ts";
import { until } from "./support/wait.ts";

const ROOT = joinPath(import.meta.dirname, "../..");
const page = (name) => readFileSync(joinPath(ROOT, "docs", name), "utf8");
/** A command has no use for the cluster that a host's shell may name. */
const env = { REDIS_URL: "redis://127.0.0.1:1" };
const node = (cwd, ...args) => promisify(execFile)(process.execPath, args, { cwd, env });
const quoted = (text) => [...text.matchAll(/`([^`]+)`/g)].map(([, inner]) => inner);

/** The rows of the protocol's table that has this first heading, each as its cells. */
function table(heading) {
  const [, rows] = RegExp(`^\\| ${heading} +\\|.*\\r?\\n.*\\r?\\n((?:\\|.*\\r?\\n)+)`, "m").exec(
    page("protocol.md"),
  );
  return rows
    .trim()
    .split("\n")
    .map((row) => row.split("|").slice(1));
}

describe("the docs", () => {
  const folder = tempFolder();
  const server = useServer({
    DATABASE_URL: `file:${joinPath(folder, "hogline.db")}`,
    PAGES: true,
  });
  const settingsOf = async (settings) =>
    (await server.join({ code: freshCode(), settings })).state.settings;

  it("have a bot that draws to the button", async () => {
    const [, bot] = /```js\r?\n(.*?)```/s.exec(page("protocol.md"));
    const own = bot.replace("http://localhost:2567", server.url);
    assert.notEqual(own, bot);
    const { stdout } = await node(ROOT, "--input-type=module", "--eval", own);
    const [x, y] = ["x", "y"].map((axis) => Number(RegExp(`${axis}: ([^,]+)`).exec(stdout)[1]));
    assert.ok(Math.hypot(x, y) < 0.15, stdout);
  });

  it("have a command that resets a password", async () => {
    const [, line] = /^sudo hogline (reset-password .*?)\r?$/m.exec(page("ladder.md"));
    // The test's database is in its own folder, and not in the service's.
    const args = line.replace("/var/lib/hogline/", "").replaceAll('"', "").split(" ");
    const { name } = await claim(server.url, args[1]);
    const password = (await node(folder, BIN, ...args)).stdout.trim().split(" ").at(-1);
    assert.equal((await post(server.url, "sign-in", { name, password })).status, 200);
  });

  it("list the words that each setting takes, with its default first", async () => {
    const usual = await settingsOf({});
    const rows = table("Setting").filter(([, values]) => /^ `\w+`, `/.test(values));
    assert.ok(rows.length >= 8);
    for (const [names, values] of rows) {
      const words = quoted(values.split(":")[0]).map(
        (word) => ({ true: true, false: false })[word] ?? word,
      );
      for (const name of quoted(names)) {
        assert.equal(usual[name], words[0], name);
        for (const word of words) assert.equal((await settingsOf({ [name]: word }))[name], word);
      }
    }
  });

  it("list only messages that a room knows", async () => {
    const player = await server.join({ code: freshCode(), seat: "both" });
    const answerTo = async (type) => (await player.refusalOf(type, 7)).message;
    const [types, unknown] = [
      table("To the room").flatMap(([type]) => quoted(type)),
      await answerTo("skate"),
    ];
    assert.ok(types.length > 10);
    for (const type of types) assert.notEqual(await answerTo(type), unknown, type);
  });

  it("give addresses that answer", async () => {
    const player = await server.join({ code: freshCode(), seat: "both" });
    await player.play();
    player.room.send("concede", { matchId: player.state.matchId, team: 1 });
    await until(() => player.state.winner);
    const { matchId, code } = player.state;
    const lesson = await makeLesson(server.url);
    const rink = await makeRink(server.url);
    await rink.begin("play");
    const names = {
      RINK_ID: rink.id,
      LESSON_ID: lesson.id,
      MATCH_ID: matchId,
      "A,B": matchId,
      CODE: code,
      N: 1,
      "…": (await claim(server.url)).name,
    };

    const paths = [...page("protocol.md").matchAll(/^\| (`\/(?:api\/|healthz|\?|`).*?)\|(.*)/gm)]
      .filter(([, , rest]) => !rest.startsWith(" a token"))
      .flatMap(([, first]) => quoted(first));
    assert.ok(paths.length > 15);
    for (const path of paths) {
      const response = await server.get(
        path.replace(/RINK_ID|LESSON_ID|MATCH_ID|A,B|CODE|\bN\b|…/g, (name) => names[name]),
        { headers: { Authorization: `Bearer ${path.endsWith("tries") ? lesson.key : rink.key}` } },
      );
      assert.ok(response.ok, `${path}: ${await response.text()}`);
    }
  });
});
