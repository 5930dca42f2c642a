import assert from "node:assert/strict";
import * as fc from "fast-check";
import { advance, replay, stonesRemaining } from "../match/advance.ts";
import { objection } from "../match/objections.ts";
import { totals } from "../match/scoring.ts";
import { DEFAULT_SETTINGS } from "../match/settings.ts";
import { kindOf } from "../problems.ts";
import { endOf, timelineOf } from "../record/timeline.ts";
import { play, playEnd, rest, SEEDED, start, stone, throwBy } from "./support/matches.ts";

const HOG = -21 * 0.3048;
const blanks = (match, ends) => (ends === 0 ? match : blanks(playEnd(match), ends - 1));

for (const [hammer, lead] of [
  [1, 2],
  [2, 1],
]) {
  describe(`a match in which team ${hammer} has first hammer`, () => {
    it("is led off by the other team, and turns alternate", () => {
      let match = start(hammer);
      const order = [];
      for (let thrown = 0; thrown < 16; thrown++) {
        match = play(match);
        order.push([match.lastShot.team, match.lastShot.n]);
      }
      const expected = [1, 2, 3, 4, 5, 6, 7, 8].flatMap((n) => [
        [lead, n],
        [hammer, n],
      ]);
      assert.deepEqual(order, expected);
    });

    it("spends a stone at release, and counts the shot at rest", () => {
      const sliding = advance(start(hammer), throwBy(start(hammer)));
      assert.deepEqual([stonesRemaining(sliding, lead), stonesRemaining(sliding, hammer)], [7, 8]);
      assert.deepEqual([sliding.phase, sliding.shot], ["sliding", 0]);
      assert.equal(advance(sliding, rest([])).shot, 1);
    });

    for (const [name, scorer, nextHammer] of [
      ["a score hands the hammer over", hammer, lead],
      ["a steal leaves the hammer where it is", lead, hammer],
      ["a blank end leaves the hammer where it is", 0, hammer],
    ]) {
      it(name, () => {
        const match = playEnd(start(hammer), scorer, 2);
        const score = { team1: scorer === 1 ? 2 : 0, team2: scorer === 2 ? 2 : 0 };
        assert.deepEqual([match.scoreboard, match.hammers], [[score], [hammer]]);
        assert.deepEqual(
          [match.end, match.hammer, match.turnTeam],
          [2, nextHammer, 3 - nextHammer],
        );
        assert.deepEqual(match.stones, []);
        assert.equal(match.lastEnd.stones.length, scorer ? 2 : 0);
      });
    }

    it("plays all ten ends however far ahead a team is", () => {
      const ninth = blanks(playEnd(playEnd(start(hammer), lead, 8), lead, 8), 7);
      assert.deepEqual([ninth.end, ninth.phase], [10, "aiming"]);
      const over = playEnd(ninth, hammer, 1);
      assert.deepEqual([over.end, over.phase, over.winner, over.shot], [10, "over", lead, 160]);
    });

    it("goes on after a blank tenth and a blank extra end, until someone is ahead", () => {
      const twelfth = blanks(start(hammer), 11);
      assert.deepEqual([twelfth.end, twelfth.phase, twelfth.turnTeam], [12, "aiming", lead]);
      assert.equal(playEnd(twelfth, hammer, 1).winner, hammer);
    });

    it("goes to an extra end when the last end levels the score", () => {
      const extra = playEnd(playEnd(start(hammer, { ends: 2 }), hammer, 1), lead, 1);
      assert.deepEqual([extra.end, extra.hammer, extra.winner], [3, hammer, undefined]);
    });

    it("objects to a throw off turn, on a moving sheet, for another shot, or after the end", () => {
      const match = start(hammer, { ends: 1 });
      const sliding = advance(match, throwBy(match));
      const over = playEnd(match, lead, 1);
      assert.equal(kindOf(objection(match, throwBy(match, hammer))), "notYourTurn");
      assert.equal(kindOf(objection(sliding, throwBy(match))), "moving");
      assert.equal(kindOf(objection(play(play(match)), throwBy(match))), "stale");
      assert.equal(kindOf(objection(over, throwBy(over))), "over");
      assert.throws(() => advance(match, rest([])), /No stone is moving/);
    });
  });
}

describe("the hog line in classic", () => {
  it("keeps a stone that is wholly past it", () => {
    assert.equal(play(start(), [0, HOG + 0.146]).stones.length, 1);
  });

  it("removes a stone that touches it, and says why", () => {
    const match = play(start(), [0, HOG + 0.144]);
    assert.deepEqual(match.stones, []);
    assert.equal(match.lastShot.out[0].reason, "hog");
  });

  it("removes a stone that stops on it after hitting a guard", () => {
    const before = play(start(), [0, HOG + 0.2]);
    const [guard, shooter] = [stone(2, 0, -5), stone(1, 0, HOG)];
    const contacts = [{ step: 1, stones: [shooter, guard], speed: 1 }];
    const match = advance(advance(before, throwBy(before)), rest([guard, shooter], { contacts }));
    assert.deepEqual(match.stones, [guard]);
  });
});

describe("any match", () => {
  const spot = fc.tuple(fc.integer({ min: -22, max: 22 }), fc.integer({ min: -70, max: 19 }));
  const throws = fc.array(fc.option(spot), { minLength: 40, maxLength: 80 });

  it("keeps its books, and is told again exactly by its record", () => {
    fc.assert(
      fc.property(
        fc.constantFrom(1, 2),
        fc.integer({ min: 1, max: 3 }),
        throws,
        (hammer, ends, spots) => {
          const record = { hammer, settings: { ...DEFAULT_SETTINGS, ends }, actions: [] };
          let match = replay(record);
          const act = (action) => (record.actions.push(action), (match = advance(match, action)));
          for (const place of spots) {
            if (match.phase === "over") break;
            const { team, n } = act(throwBy(match)).lastShot;
            act(
              rest([
                ...match.stones,
                ...(place ? [stone(team, place[0] / 10, place[1] / 10, n)] : []),
              ]),
            );

            const { team1, team2 } = totals(match.scoreboard);
            assert.equal(match.scoreboard.length, Math.floor(match.shot / 16));
            assert.equal(
              match.phase === "over",
              match.scoreboard.length >= ends && team1 !== team2,
            );
            assert.ok(
              match.stones.length + stonesRemaining(match, 1) + stonesRemaining(match, 2) <= 16,
            );
          }
          assert.deepEqual(replay(JSON.parse(JSON.stringify(record))), match);
          match.scoreboard.forEach((score, index) => {
            const end = endOf(timelineOf(record), index + 1);
            assert.deepEqual([end.score, end.shots.length], [score, 16]);
          });
          assert.deepEqual(endOf(timelineOf(record), match.end).stones, match.stones);
          assert.equal(endOf(timelineOf(record), match.end + 1), undefined);
        },
      ),
      SEEDED,
    );
  });
});
