import assert from "node:assert/strict";
import { chanceOf } from "../../shared/analysis/evaluation.ts";
import { replay } from "../../shared/match/advance.ts";
import { practiceMatch } from "../../shared/match/practice.ts";
import { PRESETS } from "../../shared/match/presets.ts";
import { DEFAULT_SETTINGS } from "../../shared/match/settings.ts";
import { play, start } from "../../shared/test/support/matches.ts";
import { readRecord } from "../../shared/test/support/records.ts";
import { AWAY, DRAW, freshCode, GUARDED, PEEL } from "./support/players.ts";
import { useServer } from "./support/rooms.ts";
import { until, untilServed } from "./support/wait.ts";

const left = ({ state }) => state.teams.map((team) => team.stonesRemaining);

async function configure(player, change, isDone) {
  player.room.send("configure", change);
  await until(() => isDone(player.state.settings));
}

describe("a short game", () => {
  const server = useServer();
  const solo = (settings) => server.join({ code: freshCode(), seat: "both", settings });
  const recordOf = ({ state }) => server.json(`api/matches/${state.matchId}`);

  for (const stones of [4, 6]) {
    it(`scores an end after ${stones} stones a team`, async () => {
      const player = await solo({ stones });
      assert.deepEqual([player.state.settings.stones, ...left(player)], [stones, stones, stones]);
      await player.throwAway(2 * stones - 1);
      assert.equal(player.state.end, 1);
      await player.play(DRAW);
      assert.deepEqual([player.state.end, ...left(player)], [2, stones, stones]);
    });

    it(`with ${stones} stones protects guards from the third throw, and not from the fourth`, async () => {
      const rules = [];
      for (const [thrown, hammer] of [
        [2, 1],
        [3, 2],
      ]) {
        const player = await solo({
          ...GUARDED,
          stones,
          position: { ...GUARDED.position, thrown, hammer },
        });
        await player.play(PEEL);
        rules.push(player.state.lastShot.violation?.rule);
      }
      assert.deepEqual(rules, ["takeout", undefined]);
    });
  }

  it("stops when the stones that are left cannot draw level", () => {
    const position = { hammer: 2, thrown: 0, stones: [], scoreboard: [{ team1: 4, team2: 0 }] };
    const match = play(play(start(2, { ...PRESETS.quick, position })));
    assert.deepEqual([match.finish, match.winner], ["ranOut", 1]);
  });

  it("gives no chance to a lead that four stones cannot undo", () => {
    const scoreboard = [
      { team1: 4, team2: 0 },
      { team1: 1, team2: 0 },
    ];
    const position = { hammer: 2, thrown: 0, stones: [], scoreboard };
    assert.equal(chanceOf(start(2, { ends: 3, stones: 4, position }), 2), 0);
  });

  it("keeps its count of protected throws on the practice sheet", () => {
    assert.equal(
      practiceMatch({ stones: [], team: 1, left: 7, rules: "world", stonesEach: 4 }).thrown,
      1,
    );
  });

  it("is played to a result by the computer, with an analysis", async function () {
    this.timeout(240_000);
    const watcher = await server.join({
      code: freshCode(),
      settings: { ...PRESETS.quick, computer: { team: "both", level: "beginner" } },
    });
    await until(() => watcher.state.winner, "a result", 90_000);
    const { shot, matchId, end } = watcher.state;
    assert.ok(shot <= 8 * end);
    await untilServed(
      async () => (await server.json(`api/matches/${matchId}/analysis`)).advice.length === shot,
      "the analysis of every stone",
      90_000,
    );
  });

  it("gives way to doubles, which always has five", async () => {
    const player = await solo({ stones: 4 });
    await configure(player, { rules: "doubles" }, ({ stones }) => stones === 5);
    assert.equal(
      (await player.refusalOf("configure", { stones: 6 })).problem.code,
      "stonesForRules",
    );
    await configure(
      player,
      { ...player.state.settings.toJSON(), rules: "world" },
      ({ rules }) => rules === "world",
    );
    assert.deepEqual([player.state.settings.stones, ...left(player)], [8, 8, 8]);
  });

  for (const [settings, cause] of [
    [{ stones: 7 }, /"stones" must be one of: 8, 6, 4/],
    [{ stones: "4" }, /"stones" must be one of/],
    [{ stones: 5 }, /other rules have 8, 6 or 4/],
    [{ rules: "doubles", stones: 4 }, /Doubles always has 5/],
    [{ guide: "yes" }, /"guide" must be true or false/],
    [{ rated: true, stones: 4 }, /rated match has 8 stones a team on classic ice, and no guide/],
    [{ rated: true, guide: true }, /rated match has 8 stones a team on classic ice, and no guide/],
    [{ stones: 4, position: { hammer: 1, thrown: 8, stones: [] } }, /at most 7/],
    [
      {
        stones: 4,
        position: { hammer: 1, thrown: 0, stones: [], scoreboard: [{ team1: 5, team2: 0 }] },
      },
      /more than 4/,
    ],
  ]) {
    it(`is refused as ${JSON.stringify(settings)}`, () => assert.rejects(solo(settings), cause));
  }

  it("leaves no trace in the settings once it has been undone, and its record reads back", async () => {
    const plain = await solo({ stones: 8, guide: false });
    await configure(plain, PRESETS.quick, ({ ends }) => ends === 2);
    await configure(plain, PRESETS.classic, ({ ends }) => ends === 10);
    await plain.play(AWAY);
    assert.deepEqual(replay(readRecord(await recordOf(plain))).settings, DEFAULT_SETTINGS);
  });

  it("shows the game's own number of stones during a draw to the button", async () => {
    const { state } = await solo({ stones: 6, firstHammer: "draw" });
    assert.deepEqual([state.end, state.settings.stones], [0, 6]);
  });

  it("is the same in the rematch", async () => {
    const player = await solo(PRESETS.quick);
    const { matchId } = player.state;
    player.room.send("concede", { matchId, team: 1 });
    await until(() => player.state.winner);
    player.room.send("rematch", { matchId });
    await until(() => player.state.matchId !== matchId);
    assert.deepEqual(
      [player.state.settings.guide, ...left(player), (await recordOf(player)).version],
      [true, 4, 4, 3],
    );
  });
});
