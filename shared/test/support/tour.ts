import { aftermath } from "../../tour/aftermath.ts";
import { openingFor } from "../../tour/games.ts";
import { newRink, nextGame, withSigned } from "../../tour/rink.ts";

export const rinkFrom = (seed) => newRink("own", `rink ${seed}`, undefined, []);

const SHOWING = { added: 0, shots: 4, points: 12, marks: 0 };

/** A finished game of `rink`'s season, with as much of a review as a test cares about. */
export function finished(rink, seed, review = {}, friend = undefined) {
  const { won = true } = review;
  const showings = { 1: [0, 1, 2, 3].map(() => SHOWING), 2: [0, 1, 2, 3].map(() => SHOWING) };
  return {
    matchId: `match ${seed}`,
    seed: `seed ${seed}`,
    game: openingFor(nextGame(rink, friend), "watch").tour,
    review: {
      won,
      score: won ? [3, 1] : [1, 3],
      conceded: false,
      played: false,
      showings,
      ...review,
    },
  };
}

export const after = (rink, seed, review) => aftermath(rink, finished(rink, seed, review), []);

export const signed = (rink) => (rink.draft ? withSigned(rink, rink.draft.offer[0].id) : rink);

/** With each rating of each curler at `all`, but for those in `other`. */
export const rated = (rink, all, other = {}) => ({
  ...rink,
  curlers: rink.curlers.map((curler) => ({
    ...curler,
    ratings: { power: all, sweep: all, aim: all, touch: all, grit: all, bond: all, ...other },
  })),
});
