import assert from "node:assert/strict";
import { chanceOf } from "../../shared/analysis/evaluation.ts";
import { finishOf } from "../../shared/computer/candidates.ts";
import { planChoice, planShot } from "../../shared/computer/skip.ts";
import { distanceToTee, RINGS } from "../../shared/curling/sheet.ts";
import { callOn, CLASSIC_ICE } from "../../shared/ice/conditions.ts";
import { advance, nextStone } from "../../shared/match/advance.ts";
import { LINEUPS } from "../../shared/match/skill/lineups.ts";
import { simulate } from "../../shared/physics/slide.ts";
import { start, throwBy } from "../../shared/test/support/matches.ts";
import { SPEED_TABLE } from "../../shared/weights.ts";
import { useSqlite } from "./support/databases.ts";
import {
  AWAY,
  DRAW,
  freshCode,
  GUARDED,
  join,
  leaveRooms,
  secret,
  TICK,
} from "./support/players.ts";
import { useHoglines } from "./support/process.ts";
import { useServer, useServers } from "./support/rooms.ts";
import { until } from "./support/wait.ts";

const us = (x, y) => ({ team: 1, x, y });
const them = (x, y) => ({ team: 2, x, y });
const ahead = (lead) => [{ team1: Math.max(0, lead), team2: Math.max(0, -lead) }];

function throwPlanned(match, plan) {
  const call = { ...plan, speed: SPEED_TABLE[plan.weight] };
  const outcome = simulate(CLASSIC_ICE, match.stones, nextStone(match), call);
  return advance(advance(match, { ...throwBy(match), call }), { type: "rest", outcome });
}

/** Team 1 has the last stone of end 2, and leads by `lead`. The best that it can do is `points`, or one of them. */
const PUZZLES = [
  ["draws for one to win", { ends: 2, lead: 0 }, [], 1],
  ["throws through to blank an empty house", { ends: 3, lead: 0 }, [], 0],
  ["hits and rolls out to blank", { ends: 3, lead: 0 }, [them(1.3, -0.4)], 0],
  ["hits and stays for one to win", { ends: 2, lead: 0 }, [them(0, 0)], 1],
  ["draws for two", { ends: 8, lead: 0 }, [us(1.2, 0.3)], 2],
  [
    "draws to the button against three",
    { ends: 8, lead: 0 },
    [them(-1.3, 0.2), them(1.4, 0.3), them(0, 1.5)],
    1,
  ],
  [
    "comes around a guard to beat a buried stone",
    { ends: 2, lead: 0 },
    [them(0, -3.5), them(0, 0.75)],
    1,
  ],
  [
    "removes the shot stone for three",
    { ends: 8, lead: 0 },
    [them(0.3, -0.2), us(-1.2, 0.5), us(-0.9, -1.1)],
    3,
  ],
  [
    "makes a double for the two that it needs",
    { ends: 2, lead: -1 },
    [them(-0.2, -0.3), them(0.2, -0.3), us(-1.3, -0.9), us(1.3, -0.9)],
    [2, 3],
  ],
  [
    "raises its own stone when both draws are blocked",
    { ends: 2, lead: 0 },
    [
      us(0, -1.6),
      them(-0.6, -2.6),
      them(0.6, -2.6),
      them(-0.9, -4),
      them(0.9, -4),
      them(0.75, 0.6),
      them(-0.75, 0.6),
    ],
    1,
  ],
  [
    "keeps away when it already lies the winner",
    { ends: 2, lead: 0 },
    [us(0, 0), them(0, -0.3), them(0.3, 0.05)],
    1,
  ],
  [
    "takes the two that it needs, and not a sure one",
    { ends: 2, lead: -1 },
    [them(0.9, 0), us(-1.3, 0.3)],
    2,
  ],
];

describe("the champion with the last stone", () => {
  for (const [name, { ends, lead }, stones, points] of PUZZLES) {
    it(name, () => {
      for (const side of [1, -1]) {
        const position = {
          hammer: 1,
          thrown: 15,
          scoreboard: ahead(lead),
          stones: stones.map((each) => ({ ...each, x: side * each.x })),
        };
        const match = start(1, { rules: "world", delivery: "pro", ends, position });
        const after = throwPlanned(
          match,
          planShot({ match, lineup: LINEUPS.champion, variety: 1 }),
        );
        const { team1, team2 } = after.scoreboard[1];
        assert.ok([points].flat().includes(team1 - team2), `${team1}–${team2}`);
      }
    });
  }
});

const lastEnd = (lead, hammer, thrown, stones) =>
  start(1, {
    rules: "world",
    delivery: "pro",
    ends: 2,
    position: { hammer, thrown, stones, scoreboard: ahead(lead) },
  });

const chance = (...args) => chanceOf(lastEnd(...args), 1);

describe("the computer as a skip", () => {
  it("repeats itself for one seed, and varies with another", () => {
    const match = start(2, { rules: "world" });
    const plan = (variety) => planShot({ match, lineup: LINEUPS.club, variety });
    assert.deepEqual(plan(1), plan(1));
    assert.notDeepEqual(plan(1), plan(2));
  });

  it("draws for the win to the four-foot, and not to the edge of the house", () => {
    const position = { hammer: 1, thrown: 15, stones: [], scoreboard: ahead(0) };
    for (const delivery of ["exact", "pro", "club"])
      for (const level of ["beginner", "club", "champion"]) {
        const match = start(1, { delivery, ends: 2, position });
        const plan = planShot({ match, lineup: LINEUPS[level], variety: 1 });
        const rest = finishOf(CLASSIC_ICE, callOn(CLASSIC_ICE, plan));
        assert.ok(distanceToTee(rest) < RINGS.four, `${level}, ${delivery}: ${plan.weight}`);
      }
  });

  it("puts up a centre guard when it has to steal", () => {
    assert.equal(
      planShot({ match: lastEnd(-1, 2, 0, []), lineup: LINEUPS.champion, variety: 1 }).intent,
      "centreGuard",
    );
  });

  it("never removes a protected guard", () => {
    for (let variety = 0; variety < 6; variety++) {
      const match = lastEnd(1, 1, 3, [them(0, -3), them(0.1, -0.3)]);
      assert.notEqual(
        throwPlanned(match, planShot({ match, lineup: LINEUPS.club, variety })).lastShot.violation
          ?.rule,
        "takeout",
      );
    }
  });

  it("takes hammer in doubles, and a power play when two down in the last end", () => {
    assert.equal(planChoice(start(1, { rules: "doubles" })), "hammer");
    const trailing = { ...start(1, { rules: "doubles", ends: 2 }), end: 2, scoreboard: ahead(-2) };
    assert.match(planChoice(trailing), /^power/);
  });

  it("rates hammer, a lead and a buried stone as good to have", () => {
    assert.ok(chance(0, 1, 0, []) > 0.65 && chance(0, 2, 0, []) < 0.35);
    assert.ok(
      chance(2, 2, 0, []) > chance(1, 2, 0, []) && chance(1, 2, 0, []) > chance(0, 2, 0, []),
    );
    assert.ok(chance(0, 2, 15, [us(0, 0), us(0, -2.3)]) > chance(0, 2, 15, [us(0, 0)]) + 0.1);
  });
});

const both = (level) => ({ team: "both", level });

describe("the computer in a room", () => {
  const server = useServer();
  afterEach(leaveRooms);

  for (const rules of ["classic", "world", "doubles"]) {
    it(`plays both teams to a winner under ${rules} rules`, async () => {
      const { state } = await server.join({
        code: freshCode(),
        settings: { rules, ends: 1, computer: both("beginner") },
      });
      await until(() => state.phase === "over", "the end of the match", 50_000);
      assert.deepEqual([state.lastShot.by, state.lastShot.miss.speed !== 0], ["Computer", true]);
      assert.doesNotMatch(server.stderr, /finish thinking|thread failed/);
    });
  }

  it("shows its broom and names its shot first, and lets nobody concede for it", async () => {
    const settings = {
      computer: { team: 2, level: "club" },
      position: { hammer: 2, thrown: 0, stones: [] },
    };
    const player = await server.join({ code: freshCode(), seat: "both", settings });
    const aims = [];
    player.room.onStateChange(({ aim }) => aim && aims.push(aim.toJSON()));
    await player.play();
    await until(() => player.state.shot === 2);
    const { broom, weight, curl, intent } = aims.at(-1);
    assert.deepEqual(player.state.lastShot.call.toJSON(), {
      broom,
      speed: SPEED_TABLE[weight],
      curl,
    });
    assert.deepEqual(
      [typeof intent, intent !== "", player.state.aim, player.state.teams[1].name],
      ["string", true, undefined, "Computer"],
    );
    assert.equal(
      (await player.refusalOf("concede", { matchId: player.state.matchId, team: 2 })).reason,
      "notYourTurn",
    );
  });

  it("decides after a tick", async () => {
    const player = await server.join({
      code: freshCode(),
      seat: "team2",
      settings: { ...GUARDED, computer: { team: 1, level: "club" } },
    });
    await player.play(TICK);
    await until(() => player.state.shot === 2);
    const { actions } = await server.json(`/api/matches/${player.state.matchId}`);
    assert.deepEqual([actions[2].type, actions[2].team], ["decide", 1]);
  });

  it("still throws when its thread dies", async () => {
    const settings = {
      computer: { team: 2, level: "champion" },
      position: { hammer: 1, thrown: 13, stones: [us(0, 0)] },
    };
    const player = await server.join({ code: freshCode(), seat: "team1", settings });
    await player.play(AWAY);
    await until(() => server.computerPool.waiting > 0);
    await Promise.all(server.computerPool.pool.threads.map((thread) => thread.terminate()));
    await until(() => player.state.shot === 2);
  });

  it("plays the same shot however many others wait for a thread", async () => {
    const question = { match: start(), lineup: LINEUPS.club, variety: 1 };
    const plans = await Promise.all(
      Array.from({ length: 12 }, () => server.computerPool.plan(question)),
    );
    assert.deepEqual(plans, Array(12).fill(planShot(question)));
  });
});

describe("the computer on a server of its own", () => {
  const [spawn, startServer] = [useHoglines({ TIME_SCALE: "1000" }), useServers()];

  it("lets nobody throw for it", async () => {
    const slow = await join((await startServer({ TIME_SCALE: "1" })).url, {
      code: freshCode(),
      seat: "both",
      settings: { computer: both("club") },
    });
    assert.equal((await slow.refusalOf("throw", { shot: 0, ...DRAW })).reason, "notYourTurn");
  });

  it("waits while nobody is there, and goes on after a restart", async () => {
    const env = { DATABASE_URL: (await useSqlite().fresh()).url };
    const first = await spawn(env);
    const options = {
      code: freshCode(),
      device: secret("fan"),
      settings: { computer: both("beginner") },
    };
    const fan = await join(first.url, options);
    await until(() => fan.state.shot >= 2);
    await fan.room.leave();
    // Another such match, which someone does watch, shows how far this one could have come.
    const witness = await join(first.url, { ...options, code: freshCode() });
    async function actions() {
      const { shot } = witness.state;
      await until(() => witness.state.shot >= shot + 3);
      return (await first.json(`api/matches/${fan.state.matchId}`)).actions.length;
    }
    const resting = await actions();
    assert.equal(await actions(), resting);
    await first.stop("SIGKILL");

    const second = await startServer(env);
    const back = await join(second.url, options);
    await until(() => back.state.shot > resting / 2 + 1);
    assert.doesNotMatch(second.stderr, /finish thinking/);
  });
});
