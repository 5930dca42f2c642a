/** All that a game does to its keeper's rink, as one pure function. */
import type { Team } from "../curling/stones.ts";
import type { FrozenRink, TourGame } from "../match/skill/rink-schema.ts";
import { RATINGS, type Tier } from "../match/skill/rink-terms.ts";
import { type Card, raised } from "./curlers.ts";
import { drawRarity, newcomer, randomFor } from "./newcomers.ts";
import type { Result } from "./result.ts";
import type { Review, Showing } from "./review.ts";
import type { Rink } from "./rink.ts";
import { drawSeason, entrantOf, ROUNDS, tierAbove } from "./seasons.ts";
import { TUNING } from "./tuning.ts";

export interface Finished {
  readonly matchId: string;
  readonly seed: string;
  readonly game: TourGame;
  readonly review: Review;
}

const NO_SHOWING: Showing = { added: 0, shots: 0, points: 0, marks: 0 };
const GREATS = 5;

const winsTrophy = ({ game, review }: Finished): boolean => review.won && game.round === ROUNDS - 1;

/** The tier that the rink is in afterwards. */
export const tierAfter = (finished: Finished): Tier =>
  winsTrophy(finished) ? tierAbove(finished.game.tier) : finished.game.tier;

export const isFamed = ({ marks }: Card): boolean => marks >= TUNING.marksForHall;

/** Those who did most for the rink. */
export const greatestOf = (cards: readonly Card[]): Card[] =>
  cards
    .toSorted((a, b) => b.mvps - a.mvps || b.wins - a.wins || b.games - a.games)
    .slice(0, GREATS);

/** The winner whose stones did most for the chance of winning. */
function mostValuable({ game, review }: Finished): Result["mvp"] {
  if (review.conceded) return undefined;
  const team: Team = review.won ? 1 : 2;
  return review.showings[team]
    .map((showing, place) => ({
      ...showing,
      team,
      place,
      curler: game.rinks[team].curlers[place]!,
    }))
    .toSorted((a, b) => b.added - a.added)[0];
}

function withGame(card: Card, { game, review }: Finished, { mvp, shutout }: Result): Card {
  const place = game.rinks[1].curlers.findIndex(({ id }) => id === card.id);
  const { shots, points, marks } = review.showings[1][place] ?? NO_SHOWING;
  return {
    ...card,
    age: card.age + 1,
    games: card.games + 1,
    wins: card.wins + Number(review.won),
    shots: card.shots + shots,
    points: card.points + points,
    marks: card.marks + marks,
    mvps: card.mvps + Number(mvp?.team === 1 && mvp.place === place),
    shutouts: card.shutouts + Number(shutout),
  };
}

function stayingOn(card: Card, shutout: boolean): Card {
  const { prime, decline } = TUNING.career;
  const older =
    card.age > prime
      ? raised(card, Object.fromEntries(RATINGS.map((each) => [each, -decline])))
      : card;
  return shutout ? raised(older, TUNING.shutout) : older;
}

function offerAfter(finished: Finished, rink: readonly Card[]): Card[] {
  const { won, played, conceded } = finished.review;
  const random = randomFor(finished.seed, "newcomers");
  const draws = TUNING.draws[won ? (played ? "played" : "watched") : "loser"];
  const tier = tierAfter(finished);
  if (conceded && !won) return [newcomer(random, tier, "common", rink, TUNING.concededLower)];
  const draw = (beside: readonly Card[]): Card =>
    newcomer(random, tier, drawRarity(random, draws), beside);
  const first = draw(rink);
  return won ? [first, draw([...rink, first])] : [first];
}

/** `copies` are for the new draw that follows a loss or a trophy. A friendly changes nothing. */
export function aftermath(before: Rink, finished: Finished, copies: readonly FrozenRink[]): Rink {
  const { matchId, seed, game } = finished;
  const { showings: _each, ...review } = finished.review;
  const { game: _over, ...rink } = before;
  const { tier, round, leaving, rinks } = game;
  const told = {
    ...review,
    matchId,
    tier,
    rival: entrantOf(rinks[2]),
    mvp: mostValuable(finished),
  };
  if (!leaving) return { ...rink, last: told };

  const { won, score } = review;
  const [shutout, trophy] = [won && score[0] > 0 && score[1] === 0, winsTrophy(finished)];
  const cards = rink.curlers.map((card) => withGame(card, finished, { ...told, shutout }));
  const marked = cards.filter(({ marks }, at) => marks > rink.curlers[at]!.marks);
  const famed = cards.filter((card, at) => isFamed(card) && !isFamed(rink.curlers[at]!));
  const vacancy = cards.findIndex(({ id }) => id === leaving[1]);
  const farewell = cards[vacancy]!;
  const four = cards.toSpliced(vacancy, 1).map((card) => stayingOn(card, shutout));
  const offer = offerAfter(finished, cards);
  const run = won ? rink.run.now + 1 : 0;

  return {
    ...rink,
    ...(won
      ? { curlers: four, draft: { offer, vacancy } }
      : { curlers: four.toSpliced(vacancy, 0, ...offer) }),
    season:
      won && !trophy
        ? { ...rink.season, round: rink.season.round + 1 }
        : drawSeason(randomFor(seed, "season"), tierAfter(finished), copies, rink.name),
    wins: rink.wins + Number(won),
    losses: rink.losses + Number(!won),
    run: { now: run, best: Math.max(run, rink.run.best) },
    trophies: trophy ? { ...rink.trophies, [tier]: (rink.trophies[tier] ?? 0) + 1 } : rink.trophies,
    hall: isFamed(farewell) ? [...rink.hall, farewell] : rink.hall,
    greats: greatestOf([...rink.greats, farewell]),
    last: {
      ...told,
      number: rink.wins + rink.losses + 1,
      round,
      shutout,
      trophy,
      marked: marked.map(({ name }) => name),
      famed: famed.map(({ name }) => name),
      farewell,
      theirFarewell: rinks[2].curlers.find(({ id }) => id === leaving[2]),
      offer,
    },
  };
}

/** The strengths of the rinks that were beaten in a week, of which only the best count. */
export const bestWins = (beaten: readonly number[]): number[] =>
  beaten.toSorted((a, b) => b - a).slice(0, TUNING.winsInWeek);
