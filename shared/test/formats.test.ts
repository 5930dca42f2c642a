import assert from "node:assert/strict";
import { NO_BOARD } from "../bonspiel/bonspiel.ts";
import { bracketOf } from "../bonspiel/bracket.ts";
import { giveResult } from "../bonspiel/correction.ts";
import { winnerOf } from "../bonspiel/draw.ts";
import { enter } from "../bonspiel/entry.ts";
import { fixLateTeams } from "../bonspiel/late-teams.ts";
import { minutesFor, suggestFormat } from "../bonspiel/length.ts";
import { ADVANCES, fewestTeams, mostTeams } from "../bonspiel/plan.ts";
import { withdraw } from "../bonspiel/play.ts";
import { standingsOf } from "../bonspiel/standings.ts";
import { PRESETS } from "../match/presets.ts";
import { changed, DEFAULT_SETTINGS } from "../match/settings.ts";
import { pick, seeded } from "../random.ts";
import {
  assertFinished,
  assertSound,
  called,
  open,
  repeats,
  started,
  win,
} from "./support/events.ts";

const SCHEDULE = { start: "2027-01-05T19:00:00.000Z", everyDays: 7 };
const from = (least, most) => Array.from({ length: most - least + 1 }, (_, at) => least + at);
const seedOf = (team) => Number(team.slice(1));
const favourite = ({ teams }) => teams.toSorted((a, b) => seedOf(a) - seedOf(b))[0];
const meeting = ({ teams }) => teams.toSorted().join();
const lossesOf = ({ games }, team) =>
  games.filter(({ teams, result }) => teams.includes(team) && result.winner !== team).length;

/** Plays the open games, one at a time, until there is none or the event is `far` enough. */
function playOut(start, winnerIn, { random = () => 0, far = () => false } = {}) {
  let event = start;
  while (open(event).length > 0 && !far(event)) {
    const game = pick(random, open(event));
    event = win(event, game, winnerIn(game));
  }
  return event;
}

describe("a double knockout", () => {
  it("of any size puts everyone but the champion out by their second loss", () => {
    for (const size of from(3, 64)) {
      const random = seeded(size);
      const event = playOut(
        started("doubleKnockout", size, {}, size),
        ({ teams }) => pick(random, teams),
        { random, far: assertSound },
      );
      assertFinished(event);
      const again = event.games.some(({ slot }) => slot === "finalAgain");
      for (const { id } of event.teams)
        assert.equal(
          lossesOf(event, id),
          id === winnerOf(event) ? Number(again) : 2,
          `${size} teams`,
        );
    }
  });

  it("plays the final again only if the unbeaten team loses it", () => {
    const event = playOut(started("doubleKnockout", 4), favourite, {
      far: ({ games }) => games.at(-1).slot === "final",
    });
    const [final] = open(event);
    assert.equal(winnerOf(win(event, final, "t1")), "t1");
    const level = win(event, final, "t2");
    assert.equal(winnerOf(level), undefined);
    assert.equal(winnerOf(win(level, open(level)[0], "t2")), "t2");
  });

  it("keeps both teams in when a result is corrected after its winner has begun another game", () => {
    const start = started("doubleKnockout", 4, { seeded: true });
    const [first, second] = open(start);
    const before = win(win(start, first, "t1"), second, "t2");
    const begun = open(before).find(({ teams }) => teams.includes("t1"));
    const { event, stands } = giveResult(
      before,
      first.id,
      { winner: "t4" },
      NO_BOARD,
      new Set([begun.id]),
    );
    assert.deepEqual(stands, [begun]);
    assert.deepEqual(open(called(event)).map(meeting).toSorted(), ["t1,t2", "t3,t4"]);
  });
});

describe("seeding", () => {
  it("lets 1 and 2 meet only in the final, and gives the byes to the top", () => {
    for (const size of from(2, 64)) {
      const event = playOut(started("knockout", size, { seeded: true }), favourite);
      assert.equal(meeting(event.games.at(-1)), "t1,t2");
      assert.deepEqual(
        event.byes.map(({ team }) => seedOf(team)).toSorted((a, b) => a - b),
        from(1, event.byes.length),
      );
    }
  });
});

describe("pools", () => {
  it("are filled snake-wise", () =>
    assert.deepEqual(started("pools", 10, { pools: 3, seeded: true }).groups, [
      ["t1", "t6", "t7"],
      ["t2", "t5", "t8"],
      ["t3", "t4", "t9", "t10"],
    ]));

  it("of any size each play a round robin, and send their best to a knockout", () => {
    for (const size of from(6, 64)) {
      const [random, advance] = [seeded(size), size < 8 ? 2 : ADVANCES[size % 3]];
      const event = playOut(
        started("pools", size, { advance }, size),
        ({ teams }) => pick(random, teams),
        { random },
      );
      assertFinished(event);
      const inTable = event.games.filter(({ slot }) => !slot);
      const pairs = event.groups.flatMap((pool) =>
        pool.flatMap((one, at) => pool.slice(0, at).map((two) => meeting({ teams: [one, two] }))),
      );
      assert.deepEqual(inTable.map(meeting).toSorted(), pairs.toSorted());
      const best = standingsOf(event)
        .filter(({ row }) => row <= advance)
        .map(({ team }) => team);
      assert.deepEqual(event.seeds.toSorted(), best.toSorted());
      assert.equal(event.games.length - inTable.length, best.length - 1);
    }
  });

  it("keep pool-mates apart for as long as can be, however many there are", () => {
    for (const advance of [2, 4])
      for (const pools of from(2, advance === 4 ? 16 : 21)) {
        const plan = { format: "pools", pools, advance };
        const event = playOut(started("pools", fewestTeams(plan), plan), favourite, {
          far: ({ seeds }) => seeds,
        });
        const first = bracketOf(event).filter(({ slot }) => slot.startsWith("1-"));
        const sectionOf = (team) =>
          Math.floor(
            (advance * first.findIndex(({ teams }) => teams.includes(team))) / first.length,
          );
        for (const pool of event.groups)
          assert.deepEqual(
            repeats(pool.filter((team) => event.seeds.includes(team)).map(sectionOf)),
            [],
            `${pools} pools`,
          );
        const rowOf = (team) => standingsOf(event).find((row) => row.team === team).row;
        assert.deepEqual(
          event.seeds.map(rowOf),
          event.seeds.map((_, at) => 1 + Math.floor(at / pools)),
        );
      }
  });

  it("give a bye in place of a team that a pool cannot send", () => {
    const start = started("pools", 6, { seeded: true });
    const short = ["t4", "t5"].reduce((at, team) => called(withdraw(at, team, new Map())), start);
    const event = playOut(short, favourite);
    assert.deepEqual(event.games.filter(({ slot }) => slot).map(meeting), ["t1,t3", "t1,t2"]);
    assertFinished(event);
  });
});

describe("a league", () => {
  it("has every fixture open at once", () =>
    assert.equal(open(started("roundRobin", 8, { schedule: SCHEDULE })).length, 28));

  it("takes a team late, who meets everyone from the next round on, and moves no fixture", () => {
    for (const size of from(3, 15))
      for (const first of [1, 3, size]) {
        const before = started("roundRobin", size, {
          schedule: SCHEDULE,
          playoff: size > 3 ? "page" : "none",
        });
        const event = called(fixLateTeams(enter(before, { name: "Late" }), first));
        assert.deepEqual(event.games.slice(0, before.games.length), before.games);
        const added = event.games.slice(before.games.length);
        assert.equal(new Set(added.map(meeting)).size, size);
        assert.ok(added.every(({ round }) => round >= first));
        assert.deepEqual(repeats(repeats(added.map(({ round }) => round))), [], "three in a round");
        if (first === 1 && size % 2 === 1)
          assert.deepEqual(
            repeats(
              event.games.flatMap(({ round, teams }) => teams.map((team) => `${round} ${team}`)),
            ),
            [],
          );
        assertFinished(playOut(event, favourite));
      }
  });

  it("puts a late team in the smallest pool, and takes none once the playoff is drawn", () => {
    const before = started("pools", 7, { schedule: SCHEDULE });
    const event = called(fixLateTeams(enter(before, { name: "Late" }), 2));
    assert.deepEqual(
      event.groups.map(({ length }) => length),
      [4, 4],
    );
    const drawn = playOut(event, favourite, { far: ({ seeds }) => seeds });
    assert.throws(() => enter(drawn, { name: "Later" }), /teams are fixed/);
  });
});

describe("a score from the organiser", () => {
  const before = started("roundRobin", 3);
  const [{ id, teams }] = open(before);
  const give = (verdict, event = before) =>
    giveResult(event, id, verdict, NO_BOARD, new Set()).event;
  const resultOf = (event) => event.games.find((game) => game.id === id).result;

  it("names the winner, can be mended, and changes nothing the second time", () => {
    const given = give({ points: [3, 7] });
    assert.deepEqual(resultOf(given), {
      winner: teams[1],
      how: "given",
      typed: true,
      points: [3, 7],
      ends: [0, 0],
    });
    assert.equal(give({ points: [3, 7] }, given), given);
    assert.deepEqual(resultOf(give({ points: [3, 8], ends: [2, 4] }, given)).ends, [2, 4]);
    assert.deepEqual(
      resultOf(give({ winner: teams[0], ends: [0, 0] }, win(before, { id, teams }, teams[0])))
        .points,
      [1, 0],
    );
  });

  it("is refused if it is level with no winner, or at odds with itself", () => {
    assert.throws(() => give({ points: [4, 4] }), /who won/);
    assert.equal(resultOf(give({ points: [4, 4], winner: teams[0] })).winner, teams[0]);
    assert.throws(() => give({ points: [3, 7], winner: teams[0] }), /fewer points/);
    assert.throws(() => give({ points: [3, 7], ends: [4, 4] }), /more ends/);
    assert.throws(
      () => give({ points: [30, 70], ends: [30, 40] }),
      /cannot win more than \d+ ends/,
    );
  });
});

describe("a suggested format", () => {
  const settings = changed(DEFAULT_SETTINGS, { ...PRESETS.quick, clock: 30 });

  it("takes that many teams, and fits the time unless even a knockout would not", () => {
    for (const teams of from(2, 64))
      for (const minutes of [30, 60, 120, 360]) {
        const shape = suggestFormat(teams, minutes, settings);
        assert.ok(teams >= fewestTeams(shape) && teams <= mostTeams(shape));
        assert.ok(
          shape.format === "knockout" || minutesFor({ ...shape, settings }, teams) <= minutes,
        );
      }
    assert.deepEqual(
      [6, 32].map((teams) => suggestFormat(teams, 120, settings).format),
      ["roundRobin", "pools"],
    );
  });
});
