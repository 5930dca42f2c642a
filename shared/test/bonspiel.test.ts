import assert from "node:assert/strict";
import * as fc from "fast-check";
import { NO_BOARD, stillIn } from "../bonspiel/bonspiel.ts";
import { giveResult } from "../bonspiel/correction.ts";
import { phaseOf, winnerOf } from "../bonspiel/draw.ts";
import { enter, join, move, remove, rename } from "../bonspiel/entry.ts";
import { minutesFor } from "../bonspiel/length.ts";
import {
  ADVANCES,
  canPlayOff,
  fewestTeams,
  FORMATS,
  mostTeams,
  PLAYOFFS,
  roundsFor,
} from "../bonspiel/plan.ts";
import { handOver, record, start, withdraw } from "../bonspiel/play.ts";
import { standingsOf } from "../bonspiel/standings.ts";
import { PRESETS } from "../match/presets.ts";
import { changed, DEFAULT_SETTINGS } from "../match/settings.ts";
import { seeded } from "../random.ts";
import {
  assertFinished,
  assertPlaces,
  assertSound,
  called,
  entered,
  open,
  repeats,
  started,
  win,
} from "./support/events.ts";
import { SEEDED } from "./support/matches.ts";

const seedOf = (team) => Number(team.slice(1));
const KINDS = FORMATS.flatMap((format) =>
  (canPlayOff({ format }) ? PLAYOFFS : ["none"]).map((playoff) => [format, playoff]),
);
const meeting = ({ teams }) => teams.toSorted().join();
const order = (event) => standingsOf(event).map(({ team }) => team);
const between = (event, a, b) =>
  event.games.findLast(({ teams }) => teams.includes(a) && teams.includes(b));
const inRound = (event, round) => event.games.filter((game) => game.round === round);
const NOBODY = { finish: "void", scoreboard: [], settings: DEFAULT_SETTINGS };

describe("an event of any size", () => {
  // `formats.test.ts` has the other two.
  for (const [format, playoff] of KINDS.filter(
    ([each]) => !["doubleKnockout", "pools"].includes(each),
  )) {
    it(`is a fair ${format} with playoff ${playoff}, in whatever order its games finish`, () => {
      for (let size = fewestTeams({ format, playoff }); size <= mostTeams({ format }); size++) {
        const random = seeded(size);
        const pick = (items) => items[Math.floor(random() * items.length)];
        let event = started(format, size, { playoff }, size);
        while (open(event).length > 0) {
          assertSound(event);
          const game = pick(open(event));
          event = win(event, game, pick(game.teams), [pick([1, 2]), 1], [pick([3, 4]), 2]);
        }
        assertFinished(event);

        const inTable = event.games.filter(({ slot }) => format === "knockout" || !slot);
        const rounds = roundsFor(event, size);
        const games = format === "knockout" ? size - 1 : rounds * Math.floor(size / 2);
        assert.equal(inTable.length, games, `${size} teams`);
        assert.equal(event.games.length - games, playoff === "page" ? 4 : 0);
        assert.deepEqual(repeats(inTable.map(meeting)), []);
        const byes = { knockout: 2 ** rounds - size, roundRobin: 0, schenkel: rounds * (size % 2) };
        assert.equal(event.byes.length, byes[format]);
        if (format === "knockout") assert.ok(event.byes.every(({ round }) => round === 1));
      }
    });
  }

  it("stays sound and ends with one winner, through no-shows, withdrawals and corrections", () => {
    const step = fc.tuple(
      fc.constantFrom("win", "win", "nobody", "withdraw", "correct", "correct", "computer"),
      fc.nat(),
      fc.nat(),
    );
    const plan = fc.tuple(
      fc.constantFrom(...KINDS),
      fc.integer({ min: 4, max: 13 }),
      fc.integer({ min: 1, max: 10 }),
      fc.nat(1e6),
    );
    fc.assert(
      fc.property(
        plan,
        fc.array(step, { maxLength: 60, size: "max" }),
        ([[format, playoff], least, rounds, seed], steps) => {
          const advance = ADVANCES[seed % 3];
          const size = Math.max(least, fewestTeams({ format, playoff, advance }));
          let event = started(format, size, { playoff, rounds, advance }, seed);
          for (const [kind, one, two] of steps) {
            const game = open(event)[one % open(event).length];
            const done = event.games.filter(({ result }) => result);
            const begun = new Set(
              open(event)
                .filter((_, at) => (two >> at) & 2)
                .map(({ id }) => id),
            );
            const team = event.teams[one % size].id;
            if (kind === "correct" && done.length > 0) {
              const { id, teams } = done[one % done.length];
              if (!stillIn(event).includes(teams[two % 2])) continue;
              const was = event;
              event = giveResult(event, id, { winner: teams[two % 2] }, NO_BOARD, begun).event;
              for (const kept of was.games.filter((each) => begun.has(each.id)))
                assert.ok(event.games.includes(kept));
            } else if (!game) continue;
            else if (kind === "nobody") event = record(event, game.venue.matchId, NOBODY);
            else if (kind === "withdraw" && stillIn(event).length > 1)
              event = withdraw(event, team, new Map());
            else if (kind === "computer") event = handOver(event, team, "club", begun);
            else event = win(event, game, game.teams[two % 2]);
            assertSound((event = called(event)));
            assertPlaces(event);
          }
          while (open(event).length > 0)
            event = win(event, open(event)[0], open(event)[0].teams[0]);
          assertFinished(event);
        },
      ),
      { ...SEEDED, numRuns: 600 },
    );
  });

  it("has no rematch in a Schenkel of up to 16 teams, however many rounds it has and whoever wins", () => {
    const plan = [fc.integer({ min: 4, max: 16 }), fc.integer({ min: 2, max: 10 }), fc.nat(1e6)];
    fc.assert(
      fc.property(...plan, (size, rounds, seed) => {
        const random = seeded(seed);
        let event = started("schenkel", size, { rounds }, seed);
        for (let game; (game = open(event)[0]);)
          event = win(event, game, game.teams[Number(random() < 0.5)], [
            1 + Math.floor(3 * random()),
            0,
          ]);
        assert.deepEqual(repeats(event.games.map(meeting)), []);
        assert.deepEqual(repeats(event.byes.map(({ team }) => team)), []);
      }),
      { ...SEEDED, numRuns: 200, examples: Array.from({ length: 40 }, (_, seed) => [6, 4, seed]) },
    );
  });

  it("pairs ten rounds of 64 with no rematch, even when the same teams always win", () => {
    let event = started("schenkel", 64, { rounds: 10 });
    while (open(event).length > 0)
      event = win(event, open(event)[0], open(event)[0].teams.toSorted()[0]);
    assert.deepEqual([event.games.length, repeats(event.games.map(meeting))], [320, []]);
  });
});

const firstRound = (seed) => started("knockout", 16, {}, seed).games.map(meeting).join(" ");

const afterNobodyCame = (format, seed) => {
  const event = started(format, 4, {}, seed);
  const [{ venue, teams }] = open(event);
  return { teams, ...record(event, venue.matchId, NOBODY).games[0].result };
};

describe("the draw", () => {
  it("goes by lot, and by the same lot for the same event", () => {
    assert.equal(firstRound(1), firstRound(1));
    assert.equal(new Set([1, 2, 3, 4, 5].map(firstRound)).size, 5);
  });

  it("calls a game as soon as its own two teams are free", () => {
    for (const format of ["knockout", "roundRobin"]) {
      let event = started(format, 8);
      const [slow, ...others] = open(event).toReversed();
      for (const game of others) event = win(event, game, game.teams[0]);
      assert.deepEqual([...new Set(open(event).map(({ round }) => round))], [1, 2], format);
      assert.equal(open(event)[0].id, slow.id);
    }
  });

  it("calls nothing while the event is paused", () => {
    let event = { ...started("knockout", 4), paused: true };
    for (const game of open(event)) event = win(event, game, game.teams[0]);
    assert.deepEqual([open(event), phaseOf(event)], [[], "playing"]);
    assert.equal(open(called({ ...event, paused: false })).length, 1);
  });

  it("pairs a Schenkel 1 v 2 and 3 v 4 by wins, ends and points, and passes over a rematch", () => {
    let event = started("schenkel", 6, { rounds: 3 });
    const [a, b, c, d, e, f] = event.lot;
    event = win(event, between(event, a, b), a, [1, 1], [2, 1]);
    event = win(event, between(event, c, d), c, [2, 0], [2, 0]);
    event = win(event, between(event, e, f), e, [1, 1], [4, 3]);
    assert.deepEqual(order(event), [c, e, a, f, b, d]);
    assert.deepEqual(
      inRound(event, 2).map(({ teams }) => teams),
      [
        [c, e],
        [a, f],
        [b, d],
      ],
    );

    event = win(event, between(event, c, e), c, [2, 0]);
    event = win(event, between(event, a, f), f, [1, 0]);
    event = win(event, between(event, b, d), d, [1, 0]);
    assert.deepEqual(order(event), [c, f, e, a, d, b]);
    // After c v f, e v a would leave d and b to meet again, and e v d would leave a and b.
    assert.deepEqual(
      inRound(event, 3).map(({ teams }) => teams),
      [
        [c, f],
        [e, b],
        [a, d],
      ],
    );
  });

  it("gives a Schenkel's bye to the lowest who has had none, as a win that is worth the round's average", () => {
    let event = started("schenkel", 5);
    const last = event.lot.at(-1);
    for (const [at, game] of open(event).entries())
      event = win(event, game, game.teams[0], [2 + at, 0], [3 + 2 * at, 0]);
    const { wins, ends, points, rank } = standingsOf(event).find(({ team }) => team === last);
    assert.deepEqual([wins, ends, points, rank], [1, 2.5, 4, 2]);
    assert.deepEqual(event.byes, [
      { round: 1, team: last },
      { round: 2, team: event.lot[3] },
    ]);
  });

  it("has a Schenkel of four rounds, unless there are too few teams", () => {
    assert.deepEqual(
      [4, 5, 6, 64].map((teams) => roundsFor({ format: "schenkel" }, teams)),
      [3, 4, 4, 4],
    );
  });

  it("gives the loser of 1 v 2 a second chance in a Page playoff, with the higher seed as Team 1", () => {
    let event = started("roundRobin", 5, { playoff: "page" });
    const [a, b, c, d, e] = event.lot;
    const stronger = ({ teams }) => event.lot.find((team) => teams.includes(team));
    while (!event.seeds) event = win(event, open(event)[0], stronger(open(event)[0]));
    assert.deepEqual(
      open(event).map(({ teams }) => teams),
      [
        [a, b],
        [c, d],
      ],
    );
    event = win(win(event, between(event, a, b), b), between(event, c, d), d);
    assert.deepEqual(
      open(event).map(({ teams }) => teams),
      [[a, d]],
    );
    event = win(event, open(event)[0], d);
    assert.deepEqual(
      open(event).map(({ teams }) => teams),
      [[b, d]],
    );
    assert.deepEqual(order(win(event, open(event)[0], d)), [d, b, a, c, e]);
  });

  it("sends one team through a knockout by lot if neither comes, and otherwise has both lose", () => {
    const tosses = [1, 2, 3, 4, 5, 6].map((seed) => afterNobodyCame("knockout", seed));
    assert.deepEqual(
      new Set(tosses.map(({ teams, winner, how }) => `${teams.indexOf(winner)} ${how}`)),
      new Set(["0 lot", "1 lot"]),
    );
    assert.deepEqual(
      [afterNobodyCame("schenkel").winner, afterNobodyCame("roundRobin").winner],
      [null, null],
    );
  });

  it("takes a match's result once, with its ends and points", () => {
    const event = started("knockout", 4);
    const [{ venue, teams }] = open(event);
    const scoreboard = [
      { team1: 3, team2: 0 },
      { team1: 0, team2: 1 },
      { team1: 0, team2: 0 },
      { team1: 0, team2: 1 },
    ];
    const match = { winner: 1, finish: "played", scoreboard, settings: { ends: 4 } };
    const once = record(event, venue.matchId, match);
    assert.deepEqual(once.games[0].result, {
      winner: teams[0],
      how: "played",
      ends: [1, 2],
      points: [3, 2],
    });
    assert.equal(record(once, venue.matchId, { ...match, winner: 2 }), once);
  });
});

/** Each result is the winner's letter, the loser's, and then their ends and their points. */
function table(...results) {
  const letters = [...new Set(results.flatMap(([both]) => [...both]))].toSorted();
  let event = { ...start(entered("roundRobin", letters)) };
  event = { ...event, lot: event.teams.map(({ id }) => id).toReversed() };
  const idOf = (letter) => event.teams.find(({ name }) => name === letter).id;
  for (const [[winner, loser], ends, points] of results)
    event = win(event, between(event, idOf(winner), idOf(loser)), idOf(winner), ends, points);
  return order(event)
    .map((id) => event.teams.find((team) => team.id === id).name)
    .join("");
}

describe("a round robin's ties", () => {
  it("go first to the team that won their meeting, however many ends the other has", () => {
    assert.equal(table(["AB"], ["AC"], ["DA"], ["BC", [4, 0]], ["BD", [4, 0]], ["CD"]), "ABCD");
  });

  it("go by wins among three that are tied, before ends", () => {
    const results = ["AB", "AC", "BC", "DA", "EA", "BD", "EB", "CD", "CE", "ED"];
    assert.equal(
      table(...results.map((both) => [both, both[0] === "C" ? [4, 0] : [1, 0]])),
      "EABCD",
    );
  });

  it("go by head to head again, among those whom it has left level", () => {
    // Of these four, A and B win two within the group, and C and D one. E and F even the wins out.
    const results = [
      "AB",
      "AC",
      "DA",
      "BC",
      "BD",
      "CD",
      "AE",
      "FA",
      "BE",
      "FB",
      "CE",
      "CF",
      "DE",
      "DF",
      "EF",
    ];
    assert.equal(
      table(...results.map((both) => [both, "BD".includes(both[0]) ? [4, 0] : [1, 0]])),
      "ABCDFE",
    );
  });

  it("go by ends won when each has beaten another, then by points, and last by lot", () => {
    assert.equal(
      table(["AB", [2, 1], [9, 1]], ["BC", [3, 1], [3, 1]], ["CA", [2, 0], [2, 0]]),
      "BCA",
    );
    assert.equal(
      table(["AB", [2, 1], [3, 2]], ["BC", [2, 1], [5, 1]], ["CA", [2, 1], [2, 1]]),
      "BAC",
    );
    assert.equal(table(["AB"], ["BC"], ["CA"]), "CBA");
  });
});

const byLot = (event) => (game) => event.lot.find((team) => game.teams.includes(team));

function inPlayoff() {
  let event = started("roundRobin", 5, { playoff: "page" });
  while (!event.seeds) event = win(event, open(event)[0], byLot(event)(open(event)[0]));
  return event;
}

describe("the standings", () => {
  it("give the unplayed ends to the winner, and say how a game ended", () => {
    let event = started("schenkel", 4, { rounds: 1 });
    const [short, full] = open(event);
    const ended = (game, finish, ...points) =>
      record(event, game.venue.matchId, {
        winner: 1,
        finish,
        settings: { ends: 2 },
        scoreboard: points.map((team1) => ({ team1, team2: 0 })),
      });
    assert.equal(ended(short, "played", 0, 0).games[0].result.finish, "buttonDraw");
    event = ended(short, "ranOut", 3);
    event = ended(full, "played", 1, 1);
    const [{ team, ends, tieBreak }] = standingsOf(event);
    assert.deepEqual(
      [team, ends, tieBreak, event.games[0].result.finish],
      [short.teams[0], 2, "points", "ranOut"],
    );
  });

  it("keep the champion of an event that version 0.2.0 finished", () => {
    let event = started("schenkel", 5, { rounds: 2 });
    const rested = event.lot.at(-1);
    for (const game of open(event)) event = win(event, game, game.teams[0], [3, 0]);
    for (const game of open(event))
      event = game.teams.includes(rested)
        ? win(event, game, rested, [2, 0])
        : win(event, game, game.teams[0], [1, 0]);
    const stored = { ...event, fullRanking: undefined };
    assert.deepEqual(
      [event, stored].map((each) => winnerOf(each) === rested),
      [true, false],
    );
  });

  it("give the winner of 1 v 2 first hammer in the Page final, even against the first seed", () => {
    let event = inPlayoff();
    const [a, b, c, d] = event.seeds;
    event = win(win(event, between(event, a, b), b), between(event, c, d), c);
    assert.deepEqual(open(win(event, open(event)[0], a))[0].teams, [b, a]);
  });

  it("keep the table as it ended while the playoff goes on", () => {
    const event = inPlayoff();
    const [, , c, d] = event.seeds;
    assert.deepEqual(standingsOf(win(event, between(event, c, d), d)), standingsOf(event));
  });

  it("place the finalists first and second, though a semi-final is corrected after the final has begun", () => {
    const [before, semi, final] = semisPlayed();
    const { event } = giveResult(
      before,
      semi.id,
      { winner: semi.teams[1] },
      NO_BOARD,
      new Set([final.id]),
    );
    const standings = standingsOf(win(event, final, final.teams[1]));
    assert.deepEqual(
      standings.map(({ rank }) => rank),
      [1, 2, 3, 3],
    );
    assert.deepEqual(
      standings.slice(0, 2).map(({ team }) => team),
      final.teams.toReversed(),
    );
  });
});

const droppedFrom = (before, { games }) =>
  before.games.filter(({ id }) => !games.some((game) => game.id === id));

function semisPlayed() {
  let event = started("knockout", 4);
  for (const game of open(event)) event = win(event, game, game.teams[0]);
  return [event, event.games[0], open(event)[0]];
}

describe("a correction", () => {
  it("redraws a game that has not begun, and keeps the ends and points on the board", () => {
    const [before, semi, final] = semisPlayed();
    const { event, stands } = giveResult(
      before,
      semi.id,
      { winner: semi.teams[1] },
      NO_BOARD,
      new Set(),
    );
    assert.deepEqual([droppedFrom(before, event), stands], [[final], []]);
    assert.deepEqual(event.games.at(-1).teams, [semi.teams[1], final.teams[1]]);
    assert.notEqual(event.games.at(-1).id, final.id);
    assert.deepEqual(event.games[0].result, {
      ...semi.result,
      winner: semi.teams[1],
      how: "given",
    });
  });

  it("names a game that has begun, and leaves it be", () => {
    const [before, semi, final] = semisPlayed();
    const { event, stands } = giveResult(
      before,
      semi.id,
      { winner: semi.teams[1] },
      NO_BOARD,
      new Set([final.id]),
    );
    assert.deepEqual([droppedFrom(before, event), stands, open(event)], [[], [final], [final]]);
  });

  it("leaves alone the games of a Schenkel that come out the same", () => {
    let before = started("schenkel", 16);
    for (const game of open(before)) before = win(before, game, game.teams[0], [1, 1]);
    const last = inRound(before, 1).at(-1);
    const { event } = giveResult(before, last.id, { winner: last.teams[1] }, NO_BOARD, new Set());
    assert.equal(droppedFrom(before, event).length, 2);
    assert.equal(open(event).filter((game) => before.games.includes(game)).length, 6);
  });

  it("gives a playoff place to the right team while its game has not begun, though another has", () => {
    let before = started("roundRobin", 5, { playoff: "page" });
    while (!before.seeds) {
      const [game] = open(before);
      before = win(before, game, game.teams.toSorted((a, b) => seedOf(a) - seedOf(b))[0]);
    }
    const [top, bottom] = open(before);
    const wrong = before.games.find(({ teams }) => teams.includes("t4") && teams.includes("t5"));
    const { event, stands } = giveResult(
      before,
      wrong.id,
      { winner: "t5" },
      NO_BOARD,
      new Set([top.id]),
    );
    assert.deepEqual([droppedFrom(before, event), stands], [[bottom], []]);
    assert.deepEqual(
      event.games.slice(-2).map(({ teams }) => teams),
      [
        ["t1", "t2"],
        ["t3", "t5"],
      ],
    );
  });

  it("changes nothing when it is made twice, and refuses a winner from another game", () => {
    const [before, semi, final] = semisPlayed();
    assert.equal(
      giveResult(before, semi.id, { winner: semi.teams[0] }, NO_BOARD, new Set()).event,
      before,
    );
    assert.throws(
      () => giveResult(before, semi.id, { winner: final.teams[1] }, NO_BOARD, new Set()),
      /two teams/,
    );
  });
});

describe("a table that is under way", () => {
  it("has a team that has lost below those that have yet to play", () => {
    const before = started("roundRobin", 5);
    const [game] = open(before);
    for (const [winner, loser] of [game.teams, game.teams.toReversed()]) {
      const standing = order(win(before, game, winner));
      assert.deepEqual([standing[0], standing.at(-1)], [winner, loser]);
    }
  });
});

describe("a team that withdraws", () => {
  it("loses its game with the board as it stands, and every game still to come", () => {
    const before = started("roundRobin", 4);
    const [team, rival] = open(before)[0].teams;
    const event = withdraw(
      before,
      team,
      new Map([[open(before)[0].id, { ends: [1, 0], points: [3, 0] }]]),
    );
    assert.deepEqual(between(event, team, rival).result, {
      ends: [1, 0],
      points: [3, 0],
      winner: rival,
      how: "withdrawn",
    });
    const { team: last, rank, losses, ends, points } = standingsOf(event).at(-1);
    assert.deepEqual([last, rank, losses, ends, points], [team, 4, 3, 1, 3]);
  });

  it("cannot be given a game", () => {
    const before = started("knockout", 2);
    const [{ id, teams }] = open(before);
    const event = withdraw(before, teams[0], new Map());
    assert.throws(
      () => giveResult(event, id, { winner: teams[0] }, NO_BOARD, new Set()),
      /has withdrawn/,
    );
  });

  it("is left out of a Schenkel's later rounds", () => {
    let event = started("schenkel", 6);
    const [team] = event.lot;
    event = withdraw(event, team, new Map());
    for (const game of open(event)) event = win(event, game, game.teams[0]);
    assert.deepEqual([open(event).length, event.byes.length], [2, 1]);
    assert.ok(open(event).every(({ teams }) => !teams.includes(team)));
  });
});

describe("entry", () => {
  it("names a duplicate, however it is spaced or cased", () => {
    const event = entered("knockout", ["Zoë’s Rink", "Otters"]);
    for (const name of ["OTTERS", "Ｏtters", "ott\u200bers"])
      assert.throws(() => enter(event, { name }), /already a team called “Otters”/);
    assert.throws(() => rename(event, "t2", "zoe\u0308’s  rink"), /“Zoë’s Rink”/);
    assert.equal(rename(event, "t2", "OTTERS").teams[1].name, "OTTERS");
  });

  it("keeps to the format's sizes, and closes at the start", () => {
    assert.throws(() => enter(entered("roundRobin", 16), { name: "More" }), /at most 16 teams/);
    assert.throws(() => start(entered("roundRobin", 3, { playoff: "page" })), /at least 4 teams/);
    const event = started("knockout", 2);
    assert.throws(() => enter(event, { name: "Late" }), /has started/);
    assert.throws(() => remove(event, "t1"), /has started/);
    assert.equal(start(event), event);
  });

  it("has a device on one team at a time", () => {
    let event = join(entered("knockout", 2), { device: "d", team: "t1", name: "Ann" });
    event = join(event, { device: "d", team: "t2" });
    assert.deepEqual(event.players, [{ id: "p3", device: "d", team: "t2", name: "Ann" }]);
    assert.equal(move(event, "p3", "t1").players[0].team, "t1");
    assert.deepEqual([move(event, "p3", null).players, remove(event, "t2").players], [[], []]);
  });
});

describe("an event's length", () => {
  it("is about half an hour for sixteen teams in a Quick knockout, and grows with the rounds", () => {
    const settings = changed(DEFAULT_SETTINGS, { ...PRESETS.quick, clock: 30 });
    const minutes = (format, playoff = "none") => minutesFor({ format, playoff, settings }, 16);
    assert.deepEqual(
      [minutes("knockout"), minutes("schenkel", "page"), minutes("roundRobin")],
      [35, 60, 130],
    );
  });
});
