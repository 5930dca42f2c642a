/** Chooses a shot. The work is counted in forecasts and never in time, so a seed repeats. */
import type { Situation } from "../analysis/situation.ts";
import { delivered, likelyMisses, type Miss } from "../curling/calls.ts";
import { HALF_WIDTH } from "../curling/sheet.ts";
import { strainAt } from "../match/skill/throwers.ts";
import { clamp, mean, round } from "../math.ts";
import {
  bestFirst,
  callFor,
  type Candidate,
  type RatedShot,
  scan,
  spacingFor,
} from "./candidates.ts";
import { bookShots, tasteFor, THROUGH } from "./style.ts";
import type { Trial } from "./trial.ts";

export interface Effort {
  /** The number of forecasts for finding and weighing the computer's own shots. */
  readonly forecasts: number;
  /** The number of forecasts for working out the reply to each of the best shots, late in an end. */
  readonly replies: number;
}

/** Its `score` includes its `taste`. */
export interface Option extends RatedShot {
  readonly taste: number;
}

/** The share of the forecasts that goes on the scan, which then skips about half of its own. */
const SCAN_SHARE = 0.62;
/** The rest is split between rounds, each with fewer shots and more misses for each. */
const ROUNDS = [
  { keep: 32, nudge: false },
  { keep: 7, nudge: true },
  { keep: 5, nudge: false },
] as const;
/**
 * How replies are examined, by the stones left, including this one. Earlier in an end a reply adds less to
 * what the evaluation knows, so it gets less `work` and less `trust`.
 */
const LOOKING_AHEAD = [
  { upTo: 3, shots: 4, misses: 14, work: 1, trust: 0.9, within: 0.08 },
  { upTo: 8, shots: 3, misses: 8, work: 0.35, trust: 0.6, within: 0.025 },
] as const;

export const outcomesOf = (trial: Trial, shot: Candidate, misses: readonly Miss[]): Situation[] => {
  const call = callFor(trial.ice, shot);
  const strain = strainAt(call.speed, trial.manner.heavy);
  return misses.map(({ speed, line }) =>
    trial.after(trial.outcome(delivered(call, { speed: strain * speed, line: strain * line }))),
  );
};

const weigh = (trial: Trial, shot: Candidate, taste: number, misses: readonly Miss[]): Option => ({
  shot,
  taste,
  score: taste + mean(outcomesOf(trial, shot, misses).map((next) => trial.score(next))),
});

const nudged = (shot: Candidate, by: number): Candidate => ({
  ...shot,
  x: round(clamp(shot.x + by, 0.01 - HALF_WIDTH, HALF_WIDTH - 0.01), 3),
});

/**
 * The best few shots, the best first. `spreads` are the thrower's and then the other team's, and
 * `phase` is a random number from 0 to 1.
 */
export function rankShots(
  trial: Trial,
  spreads: readonly [Miss, Miss],
  effort: Effort,
  phase: number,
): Option[] {
  const best = shortlist(trial, spreads[0], effort.forecasts, phase);
  const look = LOOKING_AHEAD.find(({ upTo }) => trial.from.left <= upTo);
  if (!look || effort.replies === 0 || trial.from.left === 1) return best;
  const close = best
    .slice(0, look.shots)
    .filter(({ score }) => score > best[0]!.score - look.within);
  if (close.length === 1) return best;

  // The few replies correct the evaluation, which has been averaged over many more misses.
  const misses = likelyMisses(spreads[0], look.misses, phase);
  const each = (look.work * effort.replies) / (look.shots * look.misses);
  const corrected = close.map((option) => {
    const surprises = outcomesOf(trial, option.shot, misses).map((next) => {
      const [reply] = shortlist(trial.reply(next), spreads[1], each, phase);
      return reply!.taste - reply!.score - trial.score({ ...next, fouled: false });
    });
    return { ...option, score: option.score + look.trust * mean(surprises) };
  });
  return [...bestFirst(corrected), ...best.slice(close.length)];
}

/** The shots from a scan and from the book, the most promising first. */
export function optionsIn(trial: Trial, spread: Miss, forecasts: number, phase: number): Option[] {
  const peaks = scan(trial, spread, spacingFor(trial.ice, SCAN_SHARE * forecasts), phase);
  const book = bookShots(trial).map((shot) => weigh(trial, shot, 0, [{ speed: 0, line: 0 }]));
  const found = bestFirst(peaks).slice(0, clamp(forecasts / 50, 20, 60));
  return bestFirst(
    [...book, ...found].map(({ shot, score }) => {
      const taste = tasteFor(trial, shot);
      return { shot, taste, score: score + taste };
    }),
  );
}

/** Tries the `options` again and again, and keeps fewer each time. */
export function narrow(
  trial: Trial,
  options: readonly Option[],
  spread: Miss,
  forecasts: number,
  phase: number,
): Option[] {
  const step = 0.4 * spacingFor(trial.ice, SCAN_SHARE * forecasts) + 0.01;
  const perRound = ((1 - SCAN_SHARE) * forecasts) / ROUNDS.length;
  let shots = [...options];
  for (const { keep, nudge } of ROUNDS) {
    // A small budget goes on fewer shots, since a shot tried with two misses is a guess.
    const kept = shots.slice(0, clamp(Math.floor(perRound / (nudge ? 24 : 8)), 2, keep));
    const offsets = nudge ? [0, -step, step] : [0];
    const misses = likelyMisses(spread, perRound / (kept.length * offsets.length), phase);
    shots = bestFirst(
      kept.map(({ shot, taste }) => {
        if (THROUGH.includes(shot)) return weigh(trial, shot, taste, misses);
        const tries = offsets.map((offset) => nudged(shot, offset));
        return bestFirst(
          tries.map((each) => weigh(trial, each, nudge ? tasteFor(trial, each) : taste, misses)),
        )[0]!;
      }),
    );
  }
  return shots;
}

const shortlist = (trial: Trial, spread: Miss, forecasts: number, phase: number): Option[] =>
  narrow(trial, optionsIn(trial, spread, forecasts, phase), spread, forecasts, phase);
