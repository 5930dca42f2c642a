/** The computer as a skip. It is given the match as any player sees it, which has no seed. */
import { chanceOf, prospects, situationOf, weighted } from "../../shared/analysis/evaluation.ts";
import { effectOf } from "../../shared/analysis/effect.ts";
import { nameShot, type ShotName } from "../../shared/analysis/shot-names.ts";
import { stakesOf } from "../../shared/analysis/winning.ts";
import { delivered, type Aimed, type Call } from "../../shared/curling/calls.ts";
import type { Stone } from "../../shared/curling/stones.ts";
import { callOn, type Ice } from "../../shared/ice/conditions.ts";
import { forecast } from "../../shared/ice/forecast.ts";
import { advance } from "../../shared/match/advance.ts";
import { isDrawing } from "../../shared/match/button-draw.ts";
import type { Choice, Match } from "../../shared/match/match.ts";
import { choicesOf } from "../../shared/match/objections.ts";
import { rulesOf } from "../../shared/match/rule-sets.ts";
import { iceOf, type Level } from "../../shared/match/settings.ts";
import { mean, round } from "../../shared/math.ts";
import type { Advice } from "../../shared/protocol/api.ts";
import { seeded } from "../../shared/random.ts";
import { SHAKINESS, spreadWith } from "../match/misses.ts";
import { chanceAtButton, drawToButton } from "./at-the-button.ts";
import { callFor } from "./candidates.ts";
import { chooseShot, likelyMisses, type Effort } from "./search.ts";
import { SWEEPING_SKILL } from "./sweepers.ts";
import { Trial } from "./trial.ts";

export interface Question {
  readonly match: Match;
  readonly level: Level;
  /** Varies the search, so that no two matches go alike. */
  readonly variety: number;
  /** The share of its usual work that it may do. */
  readonly share?: number;
  /** Looks at no replies, so that it never keeps a live match waiting for long. */
  readonly quick?: boolean;
  /** Plays for points in this end, and not for the match. */
  readonly forPoints?: boolean;
}

export interface Plan extends Aimed {
  readonly intent: ShotName;
}

const EFFORTS: Readonly<Record<Level, Effort>> = {
  beginner: { forecasts: 900, replies: 0 },
  club: { forecasts: 2500, replies: 0 },
  champion: { forecasts: 9000, replies: 130_000 },
};

/** Even with no misses it allows for this much, since the forecast is not exact. */
const LEAST_SHAKINESS = 0.2;
const ADVICE_MISSES = 200;
/** With fewer, the scan would step over a stone. */
const LEAST_FORECASTS = 600;
/** Below this share there is too little for each reply to be worth having. */
const LEAST_SHARE_FOR_REPLIES = 0.4;
/**
 * What a power play must add to the chance of winning, for each end that it could be kept for. In
 * the last two ends it is taken unless it looks clearly worse, since it is about to be lost.
 */
const POWER_PLAY_PRICE = { perEnd: 0.004, late: -0.02 } as const;

/** A forecast costs more with each contact. A pack that averages more than this gets fewer of them. */
const USUAL_CONTACTS = 4;

/** On average, for hits across the house. */
function contactsIn(ice: Ice, stones: readonly Stone[]): number {
  const hits = Array.from({ length: 21 }, (_, step) =>
    callFor(ice, { weight: "normal", curl: "cw", x: step / 10 - 1.35 }),
  );
  return mean(hits.map((call) => forecast(ice, stones, { team: 1, n: 0 }, call).contacts.length));
}

export function planShot({ match, level, variety, share = 1, quick, forPoints }: Question): Plan {
  const ice = iceOf(match);
  if (isDrawing(match)) return { ...drawToButton(ice), intent: "draw" };
  const skill = EFFORTS[level];
  const affordable = share * Math.min(1, USUAL_CONTACTS / contactsIn(ice, match.stones));
  const effort = {
    forecasts: Math.max(LEAST_FORECASTS, affordable * skill.forecasts),
    replies: quick || affordable < LEAST_SHARE_FOR_REPLIES ? 0 : affordable * skill.replies,
  };
  const spread = (shakiness: number) =>
    spreadWith(match.settings, Math.max(shakiness, LEAST_SHAKINESS));
  const situation = situationOf(match);
  const worth = forPoints
    ? situation.worth.map((_, index, all) => index / (all.length - 1))
    : situation.worth;
  const trial = new Trial(ice, rulesOf(match), { ...situation, worth });
  const own = spread(SHAKINESS[level]);
  const errorLeft = match.settings.sweeping ? SWEEPING_SKILL[level].errorLeft : 1;
  const spreads = [{ ...own, speed: own.speed * errorLeft }, spread(0)] as const;
  const { shot } = chooseShot(trial, spreads, effort, seeded(variety)());

  const call = callFor(ice, shot);
  const outcome = forecast(ice, match.stones, trial.shooter, call);
  const effect = effectOf(ice, match.stones, { ...trial.shooter, call }, outcome);
  const intent = nameShot(effect, situation.left === 1);
  return { broom: call.broom, weight: shot.weight, curl: shot.curl, intent };
}

/** What the champion would have played, and how it rates that beside the call that was `played`. */
export function advise({ match, played }: { match: Match; played: Call }): Advice {
  const plan = planShot({ match, level: "champion", variety: 1, quick: true });
  const trial = new Trial(iceOf(match), rulesOf(match), situationOf(match));
  const misses = likelyMisses(spreadWith(match.settings, 0), ADVICE_MISSES, 0);
  const stakes = stakesOf(match);
  const chanceWith = (call: Call): number => {
    if (isDrawing(match)) return round(chanceAtButton(match, call, misses), 3);
    const afterwards = misses.map((miss) => trial.after(delivered(call, miss)));
    const forHammer = mean(afterwards.map((each) => weighted(prospects(each), stakes)));
    return round(trial.sign > 0 ? forHammer : 1 - forHammer, 3);
  };
  return {
    ...plan,
    chance: chanceWith(callOn(trial.ice, plan)),
    playedChance: chanceWith(played),
  };
}

export function planChoice(match: Match): Choice {
  const { shot, turnTeam: team, settings, end } = match;
  const toCome = settings.ends - end;
  const price = toCome < 2 ? POWER_PLAY_PRICE.late : POWER_PLAY_PRICE.perEnd * toCome;
  const rated = choicesOf(match).map((choice) => {
    const after = advance(match, { type: "decide", shot, team, choice });
    const usesIt = after.powerPlays !== match.powerPlays;
    return { choice, chance: chanceOf(after, team) - (usesIt ? price : 0) };
  });
  return rated.reduce((best, each) => (each.chance > best.chance ? each : best)).choice;
}
