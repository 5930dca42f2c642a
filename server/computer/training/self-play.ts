import { prospects, situationOf } from "../../../shared/analysis/evaluation.ts";
import { describe, FEATURE_COUNT, type Situation } from "../../../shared/analysis/features.ts";
import { CURLS, delivered, missOf, SPREAD } from "../../../shared/curling/calls.ts";
import type { Ice } from "../../../shared/ice/conditions.ts";
import { advance, startMatch } from "../../../shared/match/advance.ts";
import type { Match } from "../../../shared/match/match.ts";
import { choicesOf } from "../../../shared/match/objections.ts";
import { rulesOf } from "../../../shared/match/rule-sets.ts";
import { changed, DEFAULT_SETTINGS, iceOf } from "../../../shared/match/settings.ts";
import { DRAW_WEIGHTS } from "../../../shared/weights.ts";
import { callFor, driftOf, type Candidate } from "../candidates.ts";
import { chooseShot, likelyMisses, outcomesOf } from "../search.ts";
import { Trial } from "../trial.ts";
import type { Example } from "./fit.ts";

const EFFORT = { forecasts: 1300, replies: 0 };
/** How often a stone is drawn anywhere, or misses badly, so that untidy houses are learned too. */
const STRAY = { anywhere: 0.08, badly: 0.15 } as const;
const BAD_MISS = { speed: 0.025, line: 0.006 };
/** For each shot, in working out what it leads to. */
const MISSES = 20;

type Random = () => number;
const pick = <T>(random: Random, values: readonly T[]): T =>
  values[Math.floor(random() * values.length)]!;

/** The start of an end, somewhere in some match. */
function someEnd(random: Random): Match {
  const rules = pick(random, ["world", "world", "world", "world", "classic", "doubles"] as const);
  const settings = changed(DEFAULT_SETTINGS, { rules, ends: pick(random, [1, 1, 2, 2, 3, 4, 7]) });
  const lead = pick(random, [-3, -2, -2, -1, -1, 0, 0, 0, 1, 1, 2, 3]);
  const scoreboard = [{ team1: Math.max(0, lead), team2: Math.max(0, -lead) }];
  const match = { ...startMatch({ settings, hammer: 1 }), scoreboard };
  if (match.phase === "aiming") return match;
  const choice = pick(random, choicesOf(match));
  return advance(match, { type: "decide", shot: 0, team: 1, choice });
}

function anyDraw(ice: Ice, random: Random): Candidate {
  const [weight, curl] = [pick(random, DRAW_WEIGHTS), pick(random, CURLS)];
  return { weight, curl, x: 2.2 * (random() - 0.5) - driftOf(ice, weight, curl) };
}

/** A situation, and where the shot chosen in it leads over its likely misses. */
export interface Step {
  readonly from: Situation;
  readonly outcomes: readonly Situation[];
}

/** Plays one end by forecast. */
export function playEnd(random: Random): Step[] {
  const match = someEnd(random);
  const ice = iceOf(match);
  const steps: Step[] = [];
  for (let from = situationOf(match); from.left > 0;) {
    const trial = new Trial(ice, rulesOf(match), from);
    const { shot } = chooseShot(trial, [SPREAD.pro, SPREAD.pro], EFFORT, random());
    // Fresh misses, since those that made the shot look best would flatter it.
    const misses = likelyMisses(SPREAD.pro, MISSES, random());
    steps.push({ from, outcomes: outcomesOf(trial, shot, misses) });

    const miss = missOf(random() < STRAY.badly ? BAD_MISS : SPREAD.pro, random(), random());
    const played = random() < STRAY.anywhere ? anyDraw(ice, random) : shot;
    from = trial.after(delivered(callFor(ice, played), miss));
  }
  return steps;
}

/** A situation should be rated as what it leads to is rated now. */
export function exampleOf({ from, outcomes }: Step): Example {
  const features = new Float32Array(FEATURE_COUNT);
  describe(from, features);
  const target = new Float64Array(from.worth.length);
  for (const outcome of outcomes) {
    prospects(outcome).forEach((chance, index) => (target[index]! += chance / outcomes.length));
  }
  return { features, target };
}
