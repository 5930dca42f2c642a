import assert from "node:assert/strict";
import * as fc from "fast-check";
import { tourGame } from "../match/skill/rink-schema.ts";
import { RARITIES, TIERS } from "../match/skill/rink-terms.ts";
import { seeded } from "../random.ts";
import { aftermath, bestWins } from "../tour/aftermath.ts";
import { bestOrder, nextToGo, overallAt, savingOrder, strengthOf } from "../tour/curlers.ts";
import { drawRarity, newcomer } from "../tour/newcomers.ts";
import { nightAt, offNightIce, onNightIce } from "../tour/night.ts";
import { frozen, inOrder, watchesAt, withSigned, withWatchTaken } from "../tour/rink.ts";
import { drawSeason } from "../tour/seasons.ts";
import { TUNING } from "../tour/tuning.ts";
import { after, finished, rated, rinkFrom, signed } from "./support/tour.ts";

const idsOf = (curlers) => curlers.map(({ id }) => id);
const many = (length, each) => Array.from({ length }, (_, at) => each(at));
const pointsOf = ({ curlers }) =>
  curlers.flatMap(({ ratings }) => Object.values(ratings)).reduce((a, b) => a + b);
const HOUR = 3_600_000;

describe("a new rink", () => {
  it("is as strong as any other, even in its best order, so that starting again gains nothing", () => {
    const strengths = many(100, (seed) => strengthOf(bestOrder(rinkFrom(seed).curlers)));
    assert.deepEqual([...new Set(strengths)], [50]);
  });

  it("can always save whoever is next to go", () => {
    for (const { curlers } of many(100, rinkFrom))
      assert.notEqual(nextToGo(savingOrder(curlers)), nextToGo(curlers));
  });

  it("takes an order only of its own five, each once", () => {
    const rink = rinkFrom(1);
    const ids = idsOf(rink.curlers);
    assert.deepEqual(idsOf(inOrder(rink, ids.toReversed()).curlers), ids.toReversed());
    for (const wrong of [ids.slice(1), ids.with(0, ids[1]), ids.with(0, "other"), [...ids, ids[0]]])
      assert.throws(() => inOrder(rink, wrong), /five curlers once/);
  });
});

const ratingsAfter = (rink, score) =>
  after(rink, 1, { score }).curlers.map(({ ratings }) => ratings);

describe("the aftermath", () => {
  it("keeps a rink whole through any run of results, and is the same each time", () => {
    fc.assert(
      fc.property(
        fc.nat(),
        fc.array(fc.boolean(), { minLength: 1, maxLength: 40, size: "max" }),
        (seed, results) => {
          let rink = rinkFrom(seed);
          for (const [at, won] of results.entries()) {
            const game = finished(rink, `${seed} ${at}`, { won });
            const [kept, next] = [structuredClone(rink), aftermath(rink, game, [])];
            assert.deepEqual(rink, kept);
            assert.deepEqual(aftermath(rink, game, []), next);
            tourGame.parse(game.game);

            const lowest = Math.min(...rink.curlers.map(overallAt));
            const gone = rink.curlers.filter(({ id }) => !idsOf(next.curlers).includes(id));
            assert.deepEqual(idsOf(gone), [next.last.farewell.id]);
            assert.equal(overallAt(gone[0], rink.curlers.indexOf(gone[0])), lowest);
            assert.deepEqual(
              [next.curlers.length, next.draft?.offer.length],
              won ? [4, 2] : [5, undefined],
            );
            assert.equal(next.wins + next.losses, at + 1);
            assert.equal(next.season.round, won ? (rink.season.round + 1) % 3 : 0);
            rink = signed(next);
            assert.equal(new Set(idsOf(rink.curlers)).size, 5);
          }
        },
      ),
      { seed: 1, numRuns: 20 },
    );
  });

  it("breaks a tie by the lower Grit, and then by the id", () => {
    const { curlers } = rated(rinkFrom(2), 60);
    assert.equal(nextToGo(curlers).id, idsOf(curlers).toSorted()[0]);
    for (const place of [0, 1, 2, 3, 4]) {
      const softer = { ...curlers[place], ratings: { ...curlers[place].ratings, grit: 59 } };
      assert.equal(nextToGo(curlers.with(place, softer)), softer);
    }
  });

  it("goes by the order as it stood when the game began", () => {
    const rink = rinkFrom(3);
    const other = [1, 2, 3, 4]
      .map((by) => inOrder(rink, idsOf([...rink.curlers.slice(by), ...rink.curlers.slice(0, by)])))
      .find(({ curlers }) => nextToGo(curlers) !== nextToGo(rink.curlers));
    assert.equal(
      aftermath(other, finished(rink, 1), []).last.farewell.id,
      nextToGo(rink.curlers).id,
    );
  });

  it("gives a trophy for three wins in a row, opens the next tier, and lets the last be won again", () => {
    let rink = rinkFrom(4);
    const tiers = many(18, (game) => (rink = signed(after(rink, game))).last.tier);
    assert.deepEqual(
      tiers,
      [...TIERS, "world"].flatMap((tier) => [tier, tier, tier]),
    );
    assert.deepEqual(rink.trophies, { club: 1, regional: 1, provincial: 1, national: 1, world: 2 });
  });

  it("gives those who stay one Grit and one Bond for a shutout, and takes a point from those past their prime", () => {
    const level = rated(rinkFrom(5), 60);
    const aged = (age) => ({ ...level, curlers: level.curlers.map((each) => ({ ...each, age })) });
    const four = (...args) =>
      rated(level, ...args)
        .curlers.slice(1)
        .map(({ ratings }) => ratings);
    assert.deepEqual(ratingsAfter(aged(24), [2, 1]), four(60));
    assert.deepEqual(ratingsAfter(aged(24), [2, 0]), four(60, { grit: 61, bond: 61 }));
    assert.deepEqual(ratingsAfter(aged(25), [2, 1]), four(59));
  });

  it("honours whoever added most, and keeps a curler with ten marks in the Hall of Fame after they go", () => {
    const fresh = rinkFrom(6);
    const lead = { ...rated(fresh, 20).curlers[0], marks: 9 };
    const rink = { ...fresh, curlers: fresh.curlers.with(0, lead) };
    const { showings } = finished(rink, 1).review;
    const starring = {
      ...showings,
      1: showings[1].with(0, { ...showings[1][0], added: 0.2, marks: 1 }),
    };
    const { last, hall } = after(rink, 1, { showings: starring });
    assert.deepEqual([last.mvp.curler.id, last.famed], [lead.id, [lead.name]]);
    assert.deepEqual(
      hall.map(({ id, marks, mvps }) => [id, marks, mvps]),
      [[lead.id, 10, 1]],
    );
  });

  it("makes no rink stronger for conceding again and again", () => {
    const strengths = many(20, (seed) => {
      let rink = rinkFrom(seed);
      for (let game = 0; game < 5; game++) {
        rink = after(rink, `${seed} ${game}`, { won: false, conceded: true });
        rink = { ...rink, curlers: bestOrder(rink.curlers) };
      }
      return strengthOf(rink.curlers);
    });
    assert.ok(strengths.reduce((a, b) => a + b) / 20 < 50.5, String(strengths));
  });

  it("changes nothing after a friendly", () => {
    const rink = rinkFrom(7);
    const { last, ...rest } = aftermath(rink, finished(rink, 1, {}, frozen(rinkFrom(8))), []);
    assert.deepEqual(rest, rink);
    assert.equal(last.won, true);
  });

  it("signs only someone on offer, at the place asked for, and only once", () => {
    const open = after(rinkFrom(9), 1);
    const [first, second] = idsOf(open.draft.offer);
    assert.throws(() => withSigned(open, open.curlers[0].id), /not on offer/);
    const rink = withSigned(open, second, 0);
    assert.equal(rink.curlers[0].id, second);
    assert.equal(withSigned(rink, second), rink);
    assert.throws(() => withSigned(rink, first), /not on offer/);
  });

  it("counts only a week's ten best wins", () =>
    assert.deepEqual(
      bestWins(many(12, (at) => 50 + at)),
      many(10, (at) => 61 - at),
    ));
});

describe("newcomers", () => {
  it("are common 58 times in a hundred, then 27, 10, 4 and 1", () => {
    const random = seeded(1);
    const drawn = many(100_000, () => drawRarity(random, 1));
    const shares = RARITIES.map((rarity) =>
      Math.round(drawn.filter((each) => each === rarity).length / 1000),
    );
    assert.deepEqual(shares, [58, 27, 10, 4, 1]);
  });

  it("are all common after a concession, and rarer for a loser, a winner, and a winner who played", () => {
    const rink = rinkFrom(1);
    const reviews = [
      { won: false, conceded: true },
      { won: false },
      { won: true },
      { won: true, played: true },
    ];
    const commons = reviews.map(
      (review) =>
        many(200, (seed) => after(rink, seed, review).last.offer[0]).filter(
          ({ rarity }) => rarity === "common",
        ).length,
    );
    assert.equal(commons[0], 200);
    assert.ok(
      commons.every((count, at) => at === 0 || count < commons[at - 1] - 10),
      String(commons),
    );
  });

  it("keep within the floor and ceiling of their rarity and tier", () => {
    fc.assert(
      fc.property(
        fc.nat(),
        fc.constantFrom(...TIERS),
        fc.constantFrom(...RARITIES),
        (seed, tier, rarity) => {
          const middle = TUNING.tiers[tier].newcomers + TUNING.rarities[rarity].lift;
          const ratings = Object.values(newcomer(seeded(seed), tier, rarity, []).ratings);
          return ratings.every((each) => Math.abs(each - middle) <= TUNING.reach && each <= 99);
        },
      ),
      { seed: 1, numRuns: 500 },
    );
  });

  it("are usually better as a well-placed common than as a misplaced rare", () => {
    const random = seeded(2);
    const overalls = (rarity) =>
      ((curler) => many(5, (place) => overallAt(curler, place)))(
        newcomer(random, "club", rarity, []),
      );
    assert.ok(
      many(100, () => Math.max(...overalls("common")) > Math.min(...overalls("rare"))).filter(
        Boolean,
      ).length > 50,
    );
  });
});

describe("a draw", () => {
  it("has the copies that there are, and fills up with the computer's rinks in the tier's band", () => {
    fc.assert(
      fc.property(fc.nat(), fc.constantFrom(...TIERS), fc.nat(7), (seed, tier, count) => {
        const copies = many(count, (at) => ({
          ...frozen(rinkFrom(at)),
          id: `copy ${at}`,
          name: `Copy ${at}`,
        }));
        const { field, rivals } = drawSeason(seeded(seed), tier, copies, "Own");
        const [least, most] = TUNING.tiers[tier].band;
        assert.deepEqual([field.length, field.filter(({ id }) => id).length], [7, count]);
        assert.ok(field.every(({ id, strength }) => id || (strength >= least && strength <= most)));
        assert.deepEqual(
          rivals.map(({ name }) => field.find((each) => each.name === name).lasts),
          [0, 1, 2],
        );
      }),
      { seed: 1, numRuns: 40 },
    );
  });
});

describe("watched games in hand", () => {
  it("are five at most, with one more every two hours", () => {
    const start = 1000 * HOUR;
    let rink = rinkFrom(1);
    for (let taken = 0; taken < 5; taken++) rink = withWatchTaken(rink, start);
    assert.throws(() => withWatchTaken(rink, start + HOUR), /another 60 min/);
    assert.deepEqual(
      [2, 5, 99].map((hours) => watchesAt(rink.watches, start + hours * HOUR).left),
      [1, 2, 5],
    );
    assert.equal(
      watchesAt(withWatchTaken(rink, start + 3 * HOUR).watches, start + 4 * HOUR).left,
      1,
    );
  });
});

const onIce = (rink, from, to) => offNightIce(onNightIce(rink, from * HOUR), to * HOUR);

describe("night ice", () => {
  it("gives a point in 3 of 100 minutes", () => {
    const gained = many(
      20,
      (seed) => pointsOf(onIce(rinkFrom(seed), 24, 32)) - pointsOf(rinkFrom(seed)),
    );
    assert.ok(Math.abs(gained.reduce((a, b) => a + b) / (20 * 480) - 0.03) < 0.005, String(gained));
  });

  it("gives the same in one stretch as in two, and nothing past eight hours in a day", () => {
    const rink = rinkFrom(1);
    const whole = onIce(rink, 24, 32);
    assert.deepEqual(onIce(onIce(rink, 24, 27), 27, 40).curlers, whole.curlers);
    assert.deepEqual(onIce(rink, 24, 500).curlers, whole.curlers);
    assert.deepEqual(nightAt(onNightIce(whole, 40 * HOUR), 41 * HOUR), {
      minutes: 0,
      gains: [],
      full: true,
    });
    assert.equal(nightAt(onNightIce(whole, 48 * HOUR), 49 * HOUR).minutes, 60);
  });
});
