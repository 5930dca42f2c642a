import { pathToFileURL } from "node:url";
import { driftOf } from "../../../shared/computer/candidates.ts";
import { planChoice, planShot } from "../../../shared/computer/skip.ts";
import { callForSweepers, type Sight, sweepersOf } from "../../../shared/computer/sweepers.ts";
import { type Aimed, type Call, type Miss, missOf } from "../../../shared/curling/calls.ts";
import {
  distanceToTee,
  inGuardZone,
  type Point,
  touchesHouse,
} from "../../../shared/curling/sheet.ts";
import { sameStone, type Team } from "../../../shared/curling/stones.ts";
import { CURLS } from "../../../shared/curling/turns.ts";
import { callOn, CLASSIC_ICE } from "../../../shared/ice/conditions.ts";
import { forecast, forecastWithPaths } from "../../../shared/ice/forecast.ts";
import type { Sweeper } from "../../../shared/ice/sweeping.ts";
import { nextStone } from "../../../shared/match/advance.ts";
import { protectionHolds } from "../../../shared/match/judging.ts";
import { type Lineup, LINEUPS } from "../../../shared/match/skill/lineups.ts";
import type { Choice, Match } from "../../../shared/match/match.ts";
import { drawMiss, missFor } from "../../../shared/match/skill/misses.ts";
import { choicesOf } from "../../../shared/match/objections.ts";
import { LEVELS } from "../../../shared/match/options.ts";
import { rulesOf } from "../../../shared/match/rule-sets.ts";
import { counters } from "../../../shared/match/scoring.ts";
import { iceOf } from "../../../shared/match/settings.ts";
import { spreadWith } from "../../../shared/match/skill/throwers.ts";
import { clamp } from "../../../shared/math.ts";
import { seeded } from "../../../shared/random.ts";
import { SPEED_TABLE, type Weight, WEIGHTS } from "../../../shared/weights.ts";

export interface Competitor {
  miss(seed: string, match: Match): Miss | undefined;
  aim(match: Match, variety: number): Aimed;
  choose(match: Match): Choice;
  /** What the other team knows of it. */
  readonly lineup?: Lineup;
  allowForSweeping?(match: Match, call: Call): Call;
  crew?(match: Match, team: Team, quirk: number): (sight: Sight) => Sweeper[];
}

export const computerWith = (lineup: Lineup): Competitor => ({
  lineup,
  miss: (seed, match) => missFor(seed, match, 0, lineup),
  aim: (match, variety) => planShot({ match, lineup, variety }),
  choose: planChoice,
  allowForSweeping: (_, call) => callForSweepers(call, lineup),
  crew: (match, team, quirk) => sweepersOf(match, team, lineup, quirk),
});

/** With the match's own error, and so many small misses on top. */
const missing =
  (shakiness: number): Competitor["miss"] =>
  (seed, { shot, settings }) =>
    drawMiss(seed, shot, spreadWith(settings, shakiness));

/** Both turns of the shot that meets `target` on the nose, or as a draw, stops there. */
function through(weight: Weight, target: Point): Aimed[] {
  return CURLS.map((curl) => {
    let x = target.x - driftOf(CLASSIC_ICE, weight, curl);
    for (let tries = 0; tries < 3; tries++) {
      const call = { broom: { x, y: 0 }, speed: SPEED_TABLE[weight], curl };
      const { points } = forecastWithPaths(CLASSIC_ICE, [], { team: 1, n: 1 }, call).paths[0]!;
      const [, reached] = points.find(([, , y]) => y >= target.y - 0.4) ?? points.at(-1)!;
      x = clamp(x + target.x - (weight === "7" ? points.at(-1)![1] : reached), -2.35, 2.35);
    }
    return { weight, curl, broom: { x, y: 0 } };
  });
}

/**
 * Hits the other team's best stone in the house if either turn gets past the guards. Otherwise it
 * draws to the button, or beside its own shot stone. Failing that it peels, once guards are fair game.
 */
const scripted: Competitor = {
  miss: missing(0),
  choose: (match) => choicesOf(match)[0]!,
  aim(match) {
    const { stones, turnTeam } = match;
    const firstHit = (shot: Aimed) => {
      const call = callOn(CLASSIC_ICE, shot);
      const { contacts } = forecast(CLASSIC_ICE, stones, nextStone(match), call);
      return stones.find((stone) => contacts[0]?.stones.some((each) => sameStone(each, stone)));
    };
    const theirs = stones
      .filter((stone) => stone.team !== turnTeam)
      .toSorted((a, b) => distanceToTee(a) - distanceToTee(b));
    const hits = (targets: typeof theirs) =>
      targets.flatMap((target) =>
        through("normal", target).filter((shot) => firstHit(shot) === target),
      );

    const lying = counters(stones)[0]?.team === turnTeam;
    const spots = lying ? [-0.9, 0.9, 0] : [0, -0.4, 0.4];
    const draws = spots.flatMap((x) => through("7", { x, y: 0 }));
    const peels = protectionHolds(rulesOf(match), match.thrown)
      ? []
      : hits(theirs.filter(inGuardZone));
    return (
      hits(theirs.filter(touchesHouse).slice(0, 1))[0] ??
      draws.find((shot) => !firstHit(shot)) ??
      peels[0] ??
      draws[0]!
    );
  },
};

/**
 * A model of someone's first game with the guide: the scripted player's ideas, with the broom put
 * down by thumb. Some stones are a weight out, and as many are the plain draw that is lined up at first.
 * Quick is thrown by hand, so its strokes miss too.
 */
function newcomer(thumb: number, lapses: number, shakiness: number): Competitor {
  return {
    ...scripted,
    miss: missing(shakiness),
    // They sweep as late and as roughly as Beginner does.
    crew: computerWith(LINEUPS.beginner).crew,
    aim(match, variety) {
      const random = seeded(variety);
      const lot = random();
      if (lot < lapses) return through("7", { x: 0, y: 0 })[0]!;
      const { weight, curl, broom } = scripted.aim(match, variety);
      const off = lot < 2 * lapses ? Math.sign(random() - 0.5) : 0;
      const x = broom.x + missOf({ speed: 0, line: thumb }, random(), random()).line;
      return {
        weight: WEIGHTS[WEIGHTS.indexOf(weight) + off]!,
        curl,
        broom: { x: clamp(x, -2.35, 2.35), y: 0 },
      };
    },
  };
}

/** Throws the call that a turn opens with, every time, with the newcomer's timing, and does not sweep. */
const stubborn: Competitor = {
  ...newcomer(0, 0, 3.5),
  aim: (match) => ({ broom: iceOf(match).buttonBroom, weight: "7", curl: "cw" }),
  crew: undefined,
};

/** The champion of another build: a module that exports its `aim`, `allowForSweeping` and `crew`. */
export async function rivalFrom(path: string): Promise<Competitor> {
  const rival = (await import(pathToFileURL(path).href)) as Partial<Competitor>;
  return { ...computerWith(LINEUPS.champion), ...rival };
}

export const COMPETITORS: Readonly<Record<string, Competitor>> = {
  scripted,
  stubborn,
  careful: newcomer(0.05, 0.1, 1.5),
  newcomer: newcomer(0.1, 0.15, 3.5),
  hasty: newcomer(0.2, 0.3, 6),
  ...Object.fromEntries(LEVELS.map((level) => [level, computerWith(LINEUPS[level])])),
};
