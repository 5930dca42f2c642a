import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { chooseCall } from "../../loadtest/bot.ts";
import { AnalysisStore } from "../../server/matches/analysis-store.ts";
import { AWAY, call, freshCode, PEEL, secret, TICK } from "../../server/test/support/players.ts";
import { useServer } from "../../server/test/support/rooms.ts";
import { until } from "../../server/test/support/wait.ts";
import { reportOf } from "../../shared/analysis/report.ts";
import { distance } from "../../shared/curling/sheet.ts";
import { sameStone } from "../../shared/curling/stones.ts";
import { advance } from "../../shared/match/advance.ts";
import { fromWire } from "../../shared/protocol/room-view.ts";
import { seeded } from "../../shared/random.ts";
import { timelineOf } from "../../shared/record/timeline.ts";
import { rest, start, stone, throwBy } from "../../shared/test/support/matches.ts";
import { MAX_FILE_BYTES, readFile, recordFrom, recordIn } from "../common/replay/files.ts";
import { Replay } from "../common/replay/replay.ts";
import { replayView } from "../common/replay/view.ts";
import { viewOf } from "../connection/make-view.ts";
import { snapshotOf } from "../connection/snapshot.ts";
import { PathPlayer } from "../sheet/path-player.ts";

const SAVED = readFileSync(
  new URL("../../server/test/fixtures/v1-record.json", import.meta.url),
  "utf8",
);
const places = (stones) =>
  stones
    .map(({ team, n, x, y }) => [team, n, Math.fround(x) + 0, Math.fround(y)].join())
    .toSorted();

/** What someone looking at the screen would see. */
const sight = ({ state, picture }) => ({
  facts: [
    state.phase,
    state.shot,
    state.end,
    state.hammer,
    state.turnTeam,
    state.winner,
    state.powerPlay,
    picture.end,
    picture.guardZone,
  ],
  teams: state.teams.map(({ name, total, stonesRemaining }) => [name, total, stonesRemaining]),
  scoreboard: state.scoreboard,
  stones: places(picture.stones),
  violation: picture.violation && [
    picture.violation.rule,
    picture.violation.restored,
    places(picture.violation.after),
  ],
});

describe("a replay", () => {
  const server = useServer();
  const OPENING = [call("3", -1.22), PEEL, AWAY, TICK];

  for (const [rules, seed] of [
    ["classic", 1],
    ["world", 2],
    ["world", 3],
    ["doubles", 4],
  ]) {
    it(`of a ${rules} match shows at every stone what the players saw (seed ${seed})`, async () => {
      const random = seeded(seed);
      const delivery = rules === "classic" ? "club" : "exact";
      const player = await server.join({
        code: freshCode(),
        device: secret("replay"),
        seat: "both",
        settings: { rules, ends: 2, delivery },
      });
      const { state, room } = player;
      const seen = [];
      while (state.phase !== "over" && seen.length < 60) {
        if (state.phase === "deciding")
          await player.decide(state.choices[Math.floor(random() * state.choices.length)]);
        const { end } = state;
        await player.play(
          OPENING[seen.length] ?? chooseCall(state.stones.toJSON(), state.turnTeam, random),
        );
        if (state.choices.includes("restore")) await player.decide(seed % 2 ? "leave" : "restore");
        const resultEnd = state.scoreboard.length === end ? end : undefined;
        seen.push(
          sight(viewOf(snapshotOf(fromWire(state.toJSON()), room.sessionId), { resultEnd }, true)),
        );
      }

      const text = await (await server.get(`/api/matches/${state.matchId}`)).text();
      assert.doesNotMatch(text, /replay-0123/);
      const timeline = timelineOf(recordFrom(JSON.parse(text)));
      assert.deepEqual(
        timeline.moments.map((_, index) => sight(replayView(timeline, { shot: index + 1 }))),
        seen,
      );
      const broken = new Set(seen.map(({ violation }) => violation?.[0]));
      assert.deepEqual(
        [broken.has("takeout"), broken.has("tick")],
        [rules !== "classic", rules === "world"],
      );

      for (const { before, outcome } of timeline.moments) {
        const paths = new PathPlayer(before.stones, outcome);
        const atRest = paths.stonesAt(paths.duration + 1);
        assert.equal(atRest.length, outcome.stones.length);
        for (const each of outcome.stones)
          assert.ok(
            distance(
              each,
              atRest.find((other) => sameStone(other, each)),
            ) < 0.001,
          );
      }
    });
  }

  it("is analysed only once the match is over, with progress, and stored once", async () => {
    const position = { hammer: 1, thrown: 13, stones: [{ team: 2, x: 0, y: 0 }] };
    const player = await server.join({
      code: freshCode(),
      seat: "both",
      settings: { ends: 1, position },
    });
    const path = `/api/matches/${player.state.matchId}/analysis`;
    await player.throwAway(2);
    assert.equal((await server.get(path)).status, 409);
    await player.throwAway(1);

    const first = await server.get(path);
    assert.deepEqual(
      [first.status, await first.json()],
      [202, { version: 3, total: 3, advice: [] }],
    );
    // The computer thinks at a low priority, so beside other tests it may get little of the machine.
    const stored = await until(
      () => new AnalysisStore(server.store.database).find(player.state.matchId),
      "the analysis",
      55_000,
    );
    const { chance, playedChance, intent } = stored.advice[2];
    assert.ok(chance > 0.95 && playedChance === 0, `${intent}: ${chance} against ${playedChance}`);
    const worked = server.computerPool.pool.completed;
    assert.deepEqual(
      [await server.json(path), server.computerPool.pool.completed],
      [stored, worked],
    );
  });
});

describe("a match report", () => {
  it("counts twos with hammer, steals and forces, and names the throw that did most", () => {
    // Team 1 starts with hammer: it takes two, steals one, forces one, blanks, and takes one.
    const ends = [
      [1, 2],
      [1, 1],
      [2, 1],
      [0, 0],
      [1, 1],
    ];
    const opening = { hammer: 1, settings: start(1, { ends: 5 }).settings };
    const actions = [];
    let match = start(1, { ends: 5 });
    for (const [team, points] of ends) {
      for (let thrown = 0; thrown < 16; thrown++) {
        const stones = Array.from({ length: thrown === 15 ? points : 0 }, (_, n) =>
          stone(team, 0.4 * n, 0, n + 1),
        );
        actions.push(throwBy(match), rest(stones));
        match = actions.slice(-2).reduce(advance, match);
      }
    }
    const { teams, chances, best } = reportOf(timelineOf({ ...opening, actions }));
    assert.deepEqual(teams, {
      1: { withHammer: 2, converted: 1, steals: 1, forces: 1 },
      2: { withHammer: 2, converted: 0, steals: 0, forces: 1 },
    });
    assert.deepEqual([chances.length, chances.at(-1), best.shot], [81, 1, 16]);
    assert.equal(best.chance, chances[16], "its figure is the chart's");
    assert.ok(best.without < best.chance);
  });
});

const backwards = (_, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).toReversed()) : value;

describe("a downloaded match", () => {
  const record = JSON.parse(SAVED);
  const indented = JSON.stringify(record, backwards, "\t").replaceAll("\n", "\r\n");

  it("opens the same when saved with other line ends, indentation and key order", () =>
    assert.deepEqual(recordIn(indented), record));

  it("is refused unread when it is too large", () =>
    assert.rejects(readFile(new Blob([" ".repeat(MAX_FILE_BYTES + 1)])), /too large/));

  for (const [content, cause] of [
    [SAVED.slice(0, -200), /cut short/],
    ["", /cut short/],
    ["PK\u0003\u0004", /not a Hogline match/],
    [JSON.stringify({ ...record, version: 7 }), /newer version/],
    [
      JSON.stringify({ ...record, actions: record.actions.slice(1) }),
      /action 0 is against the rules/,
    ],
  ]) {
    it(`is refused as ${cause.source} when that is so (${content.length} characters)`, () =>
      assert.throws(() => recordIn(content), cause));
  }
});

describe("Play, during a linked shot", () => {
  it("lets the stone go on, so that the camera stays with it", () => {
    const replay = new Replay(JSON.parse(SAVED), "file", undefined);
    replay.show(2);
    const [cursor, { player }] = [replay.cursor.value, replay];
    replay.togglePlaying();
    assert.ok(replay.playing.value && replay.cursor.value === cursor && replay.player === player);
    replay.goTo(0);
  });
});
