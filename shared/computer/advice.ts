/** What the computer tells people: its view of a throw that was made, and hints for one that is to come. */
import { asPeoplePlay, chanceIn } from "../analysis/evaluation.ts";
import { countIn, expected, prospectsBy } from "../analysis/prospects.ts";
import { reasonFor } from "../analysis/reasons.ts";
import { nameShot, type ShotName } from "../analysis/shot-names.ts";
import { inSeven, RESULTS } from "../analysis/winning.ts";
import { type Call, delivered, likelyMisses } from "../curling/calls.ts";
import { callOn } from "../ice/conditions.ts";
import { callMeant } from "../ice/swept-calls.ts";
import { isDrawing } from "../match/button-draw.ts";
import { LINEUPS } from "../match/skill/lineups.ts";
import type { Match } from "../match/match.ts";
import { type Layout, practiceMatch, withScore } from "../match/practice.ts";
import { iceOf } from "../match/settings.ts";
import { spreadWith } from "../match/skill/throwers.ts";
import { mean, round } from "../math.ts";
import type { Advice, Hint, Hints } from "../protocol/api.ts";
import { chanceAtButton } from "./at-the-button.ts";
import { callFor, type Candidate } from "./candidates.ts";
import { JUDGEMENT } from "./judgement.ts";
import { narrow, optionsIn } from "./search.ts";
import { planOf, planShot, type Question, think, type Thoughts } from "./skip.ts";
import { guardsTheirs } from "./style.ts";
import { Trial } from "./trial.ts";

const MISSES = 120;
const MOST_HINTS = 3;
/** A shot that falls this far short of the best is not worth naming, on the scale of an end's worth. */
const FAR_WORSE = 0.2;
/** The evaluation cannot tell two chances of winning apart that are so close. */
const TOO_CLOSE = 0.025;

/** What the champion would have played, and how that and the call that was `played` rate on the chart. */
export function advise({ match, played }: { match: Match; played: Call }): Advice {
  const plan = planShot({ match, lineup: LINEUPS.champion, variety: 1, quick: true });
  const trial = new Trial(iceOf(match), JUDGEMENT, asPeoplePlay(match));
  const misses = likelyMisses(spreadWith(match.settings, 0), MISSES);
  const chanceWith = (call: Call): number => {
    if (isDrawing(match)) return round(chanceAtButton(match, call, misses), 3);
    const afterwards = misses.map((miss) => trial.after(trial.outcome(delivered(call, miss))));
    return round(mean(afterwards.map((each) => chanceIn(each, match.turnTeam))), 3);
  };
  return {
    ...plan,
    chance: chanceWith(callOn(trial.ice, plan)),
    playedChance: chanceWith(callMeant(trial.ice, played)),
  };
}

/** Names that stand for one idea. */
const ALIKE: Partial<Record<ShotName, ShotName>> = {
  comeAround: "draw",
  freeze: "draw",
  guard: "centreGuard",
  hitAndRoll: "takeout",
  clear: "takeout",
};
const MISTAKES: readonly ShotName[] = [
  "hogged",
  "wide",
  "aside",
  "rub",
  "jam",
  "ownStone",
  "throwThrough",
];

function ideaOf(trial: Trial, call: Call): ShotName {
  const name = nameShot(trial.effect(call), trial.from.left === 1);
  return ALIKE[name] ?? name;
}

/** Whether a shot is the end's last stone and does not improve the count, so is not worth suggesting. */
function wastesLastStone(trial: Trial, shot: Candidate): boolean {
  const after = trial.after(trial.outcome(callFor(trial.ice, shot)));
  return after.left === 0 && trial.sign * countIn(after) <= trial.sign * countIn(trial.from);
}

/** The best shot, and then the best of each other idea. */
function differentShots({ trial, spread, effort, options: [best] }: Thoughts): Candidate[] {
  const idea = (shot: Candidate): ShotName => ideaOf(trial, callFor(trial.ice, shot));
  const shots = [best!.shot];
  const isNew = ({ shot }: { shot: Candidate }): boolean =>
    !MISTAKES.includes(idea(shot)) &&
    !wastesLastStone(trial, shot) &&
    !guardsTheirs(trial, trial.effect(callFor(trial.ice, shot))) &&
    !(trial.from.left === 1 && idea(shot).endsWith("Guard")) &&
    !trial.after(trial.outcome(callFor(trial.ice, shot))).fouled &&
    !shots.some((other) => idea(other) === idea(shot));
  const all = optionsIn(trial, spread, effort.forecasts, 0.5);
  while (shots.length < MOST_HINTS && all.some(isNew)) {
    const next = narrow(trial, all.filter(isNew), spread, effort.forecasts / 2, 0.5).find(isNew);
    if (!next || next.score < best!.score - FAR_WORSE) break;
    shots.push(next.shot);
  }
  return shots;
}

function hintFor({ trial, spread }: Thoughts, shot: Candidate): Hint {
  const { sign, shooter, from } = trial;
  const call = callFor(trial.ice, shot);
  const theirs = (stones: typeof from.stones): number =>
    stones.filter(({ team }) => team !== shooter.team).length;
  const after = (thrown: Call) => trial.after(trial.outcome(thrown));
  const meant = after(call);
  const [lies, removes] = [sign * countIn(meant) + 0, theirs(from.stones) - theirs(meant.stones)];

  const chances = new Float32Array(RESULTS.length);
  let [made, forHammer] = [0, 0];
  for (const miss of likelyMisses(spread, MISSES)) {
    const thrown = delivered(call, miss);
    const next = after(thrown);
    const likely = prospectsBy(JUDGEMENT, next);
    likely.forEach((chance, at) => (chances[at]! += chance / MISSES));
    forHammer += expected("stakes", next, likely) / MISSES;
    const asGood = sign * countIn(next) >= lies && theirs(next.stones) <= theirs(meant.stones);
    if (asGood && (from.left === 1 || ideaOf(trial, thrown) === ideaOf(trial, call))) made++;
  }
  const forHammerTeam = inSeven(chances).map((chance) => round(chance, 3));
  const results = sign > 0 ? forHammerTeam : forHammerTeam.toReversed();
  return {
    ...planOf(trial, shot),
    chance: round(sign > 0 ? forHammer : 1 - forHammer, 3),
    made: round(made / MISSES, 2),
    lies,
    removes,
    results,
    reason: reasonFor(trial.effect(call), from.left, results),
  };
}

/** Where none is given, the match is taken to be about half played. */
export const USUAL_ENDS_LEFT = 5;

/** The question to put to the computer for a position on the practice sheet. */
export function hintQuestion(layout: Layout): Question {
  const { score = [0, 0], endsLeft = USUAL_ENDS_LEFT } = layout;
  // A sheet with no misses would be given shots that nobody could make.
  const match = withScore(
    practiceMatch({ ...layout, byHand: true, sweeping: false }),
    score,
    endsLeft,
  );
  const forPoints = !layout.score && !layout.endsLeft;
  return { match, lineup: LINEUPS.champion, variety: 1, quick: true, forPoints };
}

export function hint(question: Question): Hints {
  const thoughts = think(question);
  const shots = differentShots(thoughts).map((shot) => hintFor(thoughts, shot));
  // If chances are shown, they set the order. A shot that beats the skip's call by too little to tell is
  // dropped.
  if (question.forPoints) return { shots };
  const first = shots[0]!.chance;
  const telling = shots.filter(({ chance }) => chance <= first || chance > first + TOO_CLOSE);
  return { shots: telling.toSorted((a, b) => b.chance - a.chance) };
}
