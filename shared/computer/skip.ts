/** The computer as a skip. It is given the match as any player sees it, which has no seed. */
import { nameCall, type ShotName } from "../analysis/shot-names.ts";
import { type Situation, situationOf } from "../analysis/situation.ts";
import { COUNTS, forResults, RESULTS } from "../analysis/winning.ts";
import type { Aimed, Miss } from "../curling/calls.ts";
import { otherTeam } from "../curling/stones.ts";
import { byTeam, type ByTeam } from "../curling/teams.ts";
import { advance } from "../match/advance.ts";
import { isDrawing } from "../match/button-draw.ts";
import type { Lineup } from "../match/skill/lineups.ts";
import type { Choice, Match } from "../match/match.ts";
import { choicesOf } from "../match/objections.ts";
import { iceOf } from "../match/settings.ts";
import { nextThrower, spreadWith } from "../match/skill/throwers.ts";
import { lerp, mean } from "../math.ts";
import { seeded } from "../random.ts";
import { drawToButton } from "./at-the-button.ts";
import { bestFirst, callFor, type Candidate } from "./candidates.ts";
import { JUDGEMENT, winsWithHammer } from "./judgement.ts";
import { type Effort, type Option, rankShots } from "./search.ts";
import { Trial } from "./trial.ts";

export interface Question {
  readonly match: Match;
  /** The lineup of the team on turn. */
  readonly lineup: Lineup;
  /** Varies the search, so that no two matches go alike. */
  readonly variety: number;
  /** Looks at no replies, which takes a tenth of the time. */
  readonly quick?: boolean;
  /** Plays for points in this end, and not for the match. */
  readonly forPoints?: boolean;
}

export interface PlannedShot extends Aimed {
  readonly intent: ShotName;
}

/** The computer allows for this much shakiness even with no misses, since the forecast is not exact. */
const LEAST_SHAKINESS = 0.2;
/** With fewer forecasts than this, the scan would step over a stone. */
const LEAST_FORECASTS = 600;
/** Below this share of the usual forecasts, each reply would get too few to be useful. */
const LEAST_SHARE_FOR_REPLIES = 0.4;
/**
 * A forecast costs more with each contact. A pack that averages more contacts than this gets fewer
 * forecasts.
 */
const USUAL_CONTACTS = 4;

/** The mean number of contacts made by hits across the house. */
const contactsIn = (trial: Trial): number =>
  mean(
    Array.from({ length: 21 }, (_, step) => {
      const call = callFor(trial.ice, { weight: "normal", curl: "cw", x: step / 10 - 1.35 });
      return trial.outcome(call).contacts.length;
    }),
  );

/** The share of the error that a skip expects people's sweeping to leave. */
const PEOPLES_ERROR_LEFT = 0.6;

/** What is left of a `spread` of misses after sweeping. Brushes do less for line than for weight. */
export const afterSweeping = ({ speed, line }: Miss, errorLeft: number): Miss => ({
  speed: speed * errorLeft,
  line: line * lerp(errorLeft, 1, 0.45),
});

/** The spread of misses of whoever throws each team's next stone. */
function spreadsIn(match: Match, lineups = match.lineups): ByTeam<Miss> {
  return byTeam((team) => {
    const lineup = lineups?.[team];
    const { shakiness = 0, line = shakiness } = lineup ? nextThrower(match, team, lineup) : {};
    const spread = spreadWith(
      match.settings,
      Math.max(shakiness, LEAST_SHAKINESS),
      Math.max(line, LEAST_SHAKINESS),
    );
    const errorLeft = lineup?.skip.errorLeft ?? PEOPLES_ERROR_LEFT;
    return match.settings.sweeping ? afterSweeping(spread, errorLeft) : spread;
  });
}

function forPointsAlone(situation: Situation): Situation {
  const { terms } = situation;
  const worth = COUNTS.map((points) => (points - RESULTS[0]) / (RESULTS.length - 1));
  const final = { ...terms.final, worth };
  return { ...situation, terms: { ...terms, worth: forResults(worth), final } };
}

export interface Thoughts {
  readonly trial: Trial;
  /** The spread of the thrower's misses. */
  readonly spread: Miss;
  readonly effort: Effort;
  /** The best first. */
  readonly options: readonly Option[];
}

export function think({ match, lineup, variety, quick, forPoints }: Question): Thoughts {
  const spreads = spreadsIn(match, { ...match.lineups, [match.turnTeam]: lineup });
  const spread = spreads[match.turnTeam];
  const situation = situationOf(match, spreads);
  const trial = new Trial(
    iceOf(match),
    JUDGEMENT,
    forPoints ? forPointsAlone(situation) : situation,
    { heavy: nextThrower(match, match.turnTeam, lineup).heavy, tastes: lineup.skip.tastes },
  );

  const { forecasts, replies, whim } = lineup.skip;
  const affordable = Math.min(1, USUAL_CONTACTS / contactsIn(trial));
  const effort = {
    forecasts: Math.max(LEAST_FORECASTS, affordable * forecasts),
    replies: quick || affordable < LEAST_SHARE_FOR_REPLIES ? 0 : affordable * replies,
  };
  const random = seeded(variety);
  const ranked = rankShots(trial, [spread, spreads[otherTeam(match.turnTeam)]], effort, random());
  const misjudged = ranked.map((option) => ({ ...option, score: option.score + whim * random() }));
  return { trial, spread, effort, options: whim > 0 ? bestFirst(misjudged) : ranked };
}

export function planOf(trial: Trial, shot: Candidate): PlannedShot {
  const call = callFor(trial.ice, shot);
  const intent = nameCall(trial.effect(call), trial.from.left === 1);
  return { broom: call.broom, weight: shot.weight, curl: shot.curl, intent };
}

export function planShot(question: Question): PlannedShot {
  if (isDrawing(question.match)) return { ...drawToButton(iceOf(question.match)), intent: "draw" };
  const { trial, options } = think(question);
  return planOf(trial, options[0]!.shot);
}

/**
 * Skips keep the power play for the second half, and take it there when they are two behind. With
 * three ends or fewer left, they may not have hammer again.
 */
function wantsPowerPlay({ lead, endsLeft }: Situation["terms"], ends: number): boolean {
  return (
    endsLeft <= 2 ||
    (endsLeft <= 3 && lead <= 0) ||
    (endsLeft <= ends / 2 && lead <= -2) ||
    lead <= -4
  );
}

export function planChoice(match: Match): Choice {
  const { shot, turnTeam: team, settings } = match;
  const choices = choicesOf(match);
  const spreads = spreadsIn(match);
  if (
    choices.includes("powerLeft") &&
    (match.end > 1 || settings.ends === 1) &&
    wantsPowerPlay(situationOf(match, spreads).terms, settings.ends)
  )
    return match.end % 2 === 0 ? "powerLeft" : "powerRight";

  const rated = choices
    .filter((choice) => !choice.startsWith("power"))
    .map((choice) => {
      const after = advance(match, { type: "decide", shot, team, choice });
      const forHammer = winsWithHammer(situationOf(after, spreads));
      const chance = after.winner
        ? Number(after.winner === team)
        : after.hammer === team
          ? forHammer
          : 1 - forHammer;
      return { choice, chance };
    });
  return rated.reduce((best, each) => (each.chance > best.chance ? each : best)).choice;
}
