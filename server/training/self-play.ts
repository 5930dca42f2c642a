import { describe, FEATURE_COUNT } from "../../shared/analysis/features.ts";
import { type Networks, prospectsBy } from "../../shared/analysis/prospects.ts";
import { type Situation, situationOf } from "../../shared/analysis/situation.ts";
import { RESULTS } from "../../shared/analysis/winning.ts";
import { callFor, type Candidate, driftOf } from "../../shared/computer/candidates.ts";
import { narrow, optionsIn, outcomesOf } from "../../shared/computer/search.ts";
import { afterSweeping } from "../../shared/computer/skip.ts";
import { Trial } from "../../shared/computer/trial.ts";
import {
  delivered,
  likelyMisses,
  type Miss,
  missOf,
  spreadAt,
} from "../../shared/curling/calls.ts";
import type { ByTeam } from "../../shared/curling/teams.ts";
import { CURLS } from "../../shared/curling/turns.ts";
import type { Ice } from "../../shared/ice/conditions.ts";
import { advance, startMatch } from "../../shared/match/advance.ts";
import type { Match } from "../../shared/match/match.ts";
import { changed, DEFAULT_SETTINGS, iceOf } from "../../shared/match/settings.ts";
import { drawConditions } from "../../shared/match/true-ice.ts";
import { pick, type Random } from "../../shared/random.ts";
import { DRAW_WEIGHTS, type Weight } from "../../shared/weights.ts";
import type { Example } from "./learner.ts";

const FORECASTS = 1100;
/** How many misses are sampled for each shot, in working out what it leads to. */
const MISSES = 32;
/**
 * How often it plays something other than its choice, so that untidy houses are learned too: another
 * shot that it had thought of, a draw to anywhere, or a bad miss. `opening` is the share of ends that
 * start with guards and draws at random.
 */
const STRAY = { another: 0.1, anywhere: 0.04, badly: 0.07, opening: 0.3 } as const;
/** How much of what the rest of the end showed is passed back to each stone before. */
const HINDSIGHT = 0.8;

/**
 * How often each setting comes up. Most games against the computer are Quick or Championship, which have
 * sweeping.
 */
const MIX = {
  rules: ["world", "world", "world", "world", "world", "world", "classic", "doubles"],
  ends: [1, 1, 2, 2, 3, 3, 4, 4, 6, 9],
  stones: [8, 8, 8, 8, 6, 4, 4, 4],
  ice: ["classic", "classic", "classic", "classic", "unknown", "unknown", "club", "arena"],
  sweeping: [true, true, true, false, false],
  lead: [-4, -3, -2, -2, -1, -1, -1, 0, 0, 0, 0, 1, 1, 2, 3],
  /** Each is an error in small misses, and the share of it that sweeping leaves. */
  skill: [
    [1, 0.3],
    [1, 0.3],
    [1, 0.3],
    [1, 0.6],
    [1, 0.6],
    [0.2, 0.6],
    [1.9, 0.6],
    [2.6, 0.6],
    [4.5, 1],
  ],
  evenTeams: [true, false],
} as const;

/** The start of an end, somewhere in some match, and how far each team's stones miss. */
function someEnd(random: Random): [Match, ByTeam<Miss>] {
  const rules = pick(random, MIX.rules);
  const settings = changed(DEFAULT_SETTINGS, {
    rules,
    ends: pick(random, MIX.ends),
    stones: rules === "doubles" ? undefined : pick(random, MIX.stones),
    ice: pick(random, MIX.ice),
    sweeping: pick(random, MIX.sweeping),
  });
  function someSpread(): Miss {
    const [error, errorLeft] = pick(random, MIX.skill);
    return afterSweeping(spreadAt(error), settings.sweeping ? errorLeft : 1);
  }
  const first = someSpread();
  const spreads = { 1: first, 2: pick(random, MIX.evenTeams) ? first : someSpread() };
  const lead = pick(random, MIX.lead);
  const scoreboard = [{ team1: Math.max(0, lead), team2: Math.max(0, -lead) }];
  const conditions = drawConditions(String(random()));
  const match = { ...startMatch({ settings, hammer: 1, conditions }), scoreboard };
  if (match.phase === "aiming") return [match, spreads];
  const choice = pick(random, ["hammer", "hammer", "hammer", "powerLeft"] as const);
  return [advance(match, { type: "decide", shot: 0, team: 1, choice }), spreads];
}

function anyDraw(ice: Ice, weights: readonly Weight[], random: Random): Candidate {
  const [weight, curl] = [pick(random, weights), pick(random, CURLS)];
  const x = pick(random, [0.4, 2.8]) * (random() - 0.5);
  return { weight, curl, x: x - driftOf(ice, weight, curl) };
}

interface Step extends Example {
  /** What the network made of the situation. */
  readonly guess: Float32Array;
  /** Whether the next step follows from this step's own choice. */
  readonly followed: boolean;
}

/** Plays one end by forecast. Each situation's target is the rating of what its best shot leads to. */
export function playEnd(networks: Networks, random: Random): Example[] {
  const [match, spreads] = someEnd(random);
  const ice = iceOf(match);
  let from = situationOf(match, spreads);
  let casual = random() < STRAY.opening ? pick(random, [1, 2, 3, 4]) : 0;
  const steps: Step[] = [];
  while (from.left > 0) {
    const trial = new Trial(ice, networks, from);
    const slips = random() < STRAY.badly;
    const { speed, line } = spreads[trial.shooter.team];
    const worse = slips ? 3 : 1;
    const miss = missOf({ speed: worse * speed, line: worse * line }, random(), random());
    const played =
      casual-- > 0
        ? anyDraw(ice, ["1", "2", "2", "3", "3", "3", "5", "7"], random)
        : choose(trial, slips);
    from = trial.after(trial.outcome(delivered(callFor(ice, played), miss)));
  }

  function choose(trial: Trial, slips: boolean): Candidate {
    const [spread, phase] = [spreads[trial.shooter.team], random()];
    const options = optionsIn(trial, spread, FORECASTS, phase);
    const { shot } = narrow(trial, options, spread, FORECASTS, phase)[0]!;
    const lot = random();
    const played =
      lot < STRAY.anywhere
        ? anyDraw(ice, DRAW_WEIGHTS, random)
        : lot < STRAY.anywhere + STRAY.another
          ? pick(random, options).shot
          : shot;
    // Fresh misses, since those that made the shot look best would flatter it.
    const outcomes = outcomesOf(trial, shot, likelyMisses(spread, MISSES, random()));
    steps.push({
      ...exampleOf(networks, trial.from, outcomes),
      followed: played === shot && !slips,
    });
    return played;
  }

  for (let at = steps.length - 2; at >= 0; at--) {
    const [{ target, followed }, next] = [steps[at]!, steps[at + 1]!];
    if (!followed) continue;
    for (const index of target.keys())
      target[index]! += HINDSIGHT * (next.target[index]! - next.guess[index]!);
  }
  return steps.map(({ parity, features, target }) => ({
    parity,
    features,
    target: asChances(target),
  }));
}

function exampleOf(
  networks: Networks,
  from: Situation,
  outcomes: readonly Situation[],
): Omit<Step, "followed"> {
  const features = new Float32Array(FEATURE_COUNT);
  describe(from, features);
  const target = new Float32Array(RESULTS.length);
  for (const outcome of outcomes)
    prospectsBy(networks, outcome).forEach(
      (chance, index) => (target[index]! += chance / outcomes.length),
    );
  return { parity: from.left % 2, features, target, guess: prospectsBy(networks, from).slice() };
}

/** Hindsight can take a small chance below zero. */
function asChances(target: Float32Array): Float32Array {
  const kept = target.map((chance) => Math.max(0, chance));
  const total = kept.reduce((sum, chance) => sum + chance);
  return kept.map((chance) => chance / total);
}
