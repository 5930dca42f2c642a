import assert from "node:assert/strict";
import { stepIdsOf } from "../../shared/puzzles/lesson-ids.ts";
import { LESSON_LIMITS } from "../../shared/puzzles/lesson.ts";
import { onBothDatabases } from "./support/databases.ts";
import { LESSON, makeLesson, READING, saveLesson, TAKEOUT } from "./support/lessons.ts";
import { answerTo } from "./support/released.ts";
import { useServer, useServers } from "./support/rooms.ts";
import { until } from "./support/wait.ts";

const times = (length, each) => Array.from({ length }, () => each);
const DAY = 86_400_000;
const [HIT, READ] = stepIdsOf(LESSON);
const read = ({ url }, id) => answerTo(url, { path: `api/lessons/${id}` });
const tell = ({ url }, id, body) => answerTo(url, { path: `api/lessons/${id}/tries`, body });
const counts = async ({ url }, { id, key }) =>
  (await answerTo(url, { path: `api/lessons/${id}/tries`, token: key })).body.steps.map(
    ({ tried, made }) => [tried, made],
  );

onBothDatabases("a coach's lesson", (databases) => {
  const start = useServers();

  it("keeps its text as text, takes one of two changes that race, and counts tries by task", async () => {
    const server = await start({ DATABASE_URL: (await databases.fresh()).url });
    const note = `<b>'); drop table lessons; --\n=1+1 \u0000 🥌`;
    const lesson = { ...LESSON, steps: [{ ...TAKEOUT, note }, READING] };
    const made = await makeLesson(server.url, lesson);
    assert.deepEqual((await read(server, made.id)).body, { id: made.id, revision: 1, lesson });

    await tell(server, made.id, { tried: [HIT, HIT, READ, "unknown"], made: [HIT] });
    await tell(server, made.id, { tried: [HIT] });
    await tell(server, made.id, { made: [READ] });
    await tell(server, made.id, { made: [READ] });
    assert.deepEqual(await counts(server, made), [
      [2, 1],
      [1, 1],
    ]);

    const moved = { ...READING, layout: { ...READING.layout, stones: [{ team: 1, x: 1, y: 0 }] } };
    const changes = ["One", "Two"].map((title) => ({ title, steps: [moved, TAKEOUT] }));
    const answers = await Promise.all(
      changes.map((each) => saveLesson(server.url, made.key, each, 1)),
    );
    assert.deepEqual(answers.map(({ status }) => status).toSorted(), [200, 409]);
    const kept = changes[answers.findIndex(({ status }) => status === 200)];
    assert.deepEqual((await saveLesson(server.url, made.key, kept, 1)).body, {
      id: made.id,
      revision: 2,
    });
    assert.deepEqual(await counts(server, made), [
      [0, 0],
      [2, 1],
    ]);
  });

  it("is kept for as long as it is opened, and then goes with its counts", async () => {
    const database = await databases.fresh();
    const first = await start({ DATABASE_URL: database.url });
    const [used, unused] = [await makeLesson(first.url), await makeLesson(first.url)];
    await database.query(`update lessons set touched_at = ${Date.now() - 600 * DAY}`);
    await read(first, used.id);
    await first.stop();

    const server = await start({ DATABASE_URL: database.url });
    await until(async () => (await database.query("select id from lessons")).length === 1);
    assert.deepEqual(
      [(await read(server, used.id)).status, (await read(server, unused.id)).status],
      [200, 404],
    );
    assert.equal((await database.query("select step from lesson_steps")).length, 2);
  });
});

const step = (change) => ({ ...LESSON, steps: [{ ...TAKEOUT, ...change }] });

const goal = (given) => step({ exercise: { ...TAKEOUT.exercise, goal: given } });

const lying = (...stones) => step({ layout: { ...TAKEOUT.layout, stones } });

describe("a lesson is refused", () => {
  const server = useServer({ RATE_LIMITS: "on" });

  for (const [what, lesson, cause] of [
    ["with no title", { ...LESSON, title: " " }, /title is one line/],
    ["with 51 steps", { ...LESSON, steps: Array(51).fill(READING) }, /1 to 50 steps/],
    ["with a long note", step({ note: "x".repeat(281) }), /at most 280/],
    [
      "with nine arrows",
      step({ arrows: times(9, { from: { x: 0, y: 0 }, to: { x: 1, y: 0 } }) }),
      /up to 8 arrows/,
    ],
    ["with a goal of nine points", goal({ least: 9 }), /goal must be one/],
    ["with a goal that is not one", goal({ checks: ["inHouse"] }), /goal must be one/],
    ["with a goal for a stone that is not there", lying(), /goal must be one/],
    [
      "with stones that overlap",
      lying({ team: 2, x: 0, y: 0 }, { team: 1, x: 0.1, y: 0 }),
      /overlap/,
    ],
    ["past its size", { ...LESSON, more: "x".repeat(LESSON_LIMITS.bytes) }, /too large/],
  ])
    it(what, async () => assert.match((await makeLesson(server.url, lesson)).error, cause));

  it("once its address has stored a few megabytes of them, though none is for its own size", async () => {
    const at = { x: -1.23456789012, y: -1.23456789012 };
    const stones = Array.from({ length: 15 }, (_, n) => ({
      team: 2,
      x: 0.1234,
      y: -5.1234 + 0.4 * n,
    }));
    const note = "界".repeat(LESSON_LIMITS.note);
    const fullest = {
      ...TAKEOUT,
      layout: { ...TAKEOUT.layout, stones },
      note,
      exercise: { ...TAKEOUT.exercise, made: note },
      arrows: times(8, { from: at, to: at }),
    };
    const lesson = { title: "All", steps: times(LESSON_LIMITS.steps, fullest) };
    const answers = [];
    while (answers.length < 60 && !answers.at(-1)?.error)
      answers.push(await makeLesson(server.url, lesson));
    assert.ok(answers.length > 20);
    assert.equal(answers.at(-1).problem.code, "tooManyRequests");
  });
});
