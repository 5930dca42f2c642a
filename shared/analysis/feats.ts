/** The shots and ends that a crowd would cheer. Most good shots are not among them. */
import { distance, distanceToTee, inGuardZone, RINGS, touchesHouse } from "../curling/sheet.ts";
import { stoneAmong, type Stone, type Team } from "../curling/stones.ts";
import { counters, leader, pointsOf, type EndScore } from "../match/scoring.ts";
import { computerPlays } from "../match/settings.ts";
import type { Moment } from "../record/timeline.ts";
import { FROZEN, isBuried, nameMoment } from "./shot-names.ts";

/** The finest first. */
const FEATS = [
  "triple",
  "double",
  "runBack",
  "inOff",
  "raise",
  "freeze",
  "comeAround",
  "button",
] as const;
export type Feat = (typeof FEATS)[number];

/** In points. */
const BIG_END = 3;

function featOf(moment: Moment): Feat | undefined {
  const { before, sliding, outcome } = moment;
  const shot = sliding.lastShot!;
  const { team } = shot;
  const unsung = computerPlays(before.settings, team) && !before.tour;
  if (unsung || moment.after.lastShot!.violation) return undefined;

  const theirs = (stone: Stone): boolean => stone.team !== team;
  const lying = (stones: readonly Stone[]): Stone[] =>
    counters(stones).filter((each) => !theirs(each));
  const [lay, lies] = [lying(before.stones), lying(outcome.stones)];
  const shooter = stoneAmong(outcome.stones, shot);
  const name = nameMoment(moment);
  const removed = outcome.out.filter(theirs).length;

  if (name === "triple" || name === "double")
    return removed > 2 ? "triple" : removed > 1 ? "double" : undefined;
  if (name === "freeze") {
    const target = outcome.stones.filter((each) => theirs(each) && touchesHouse(each));
    if (target.some((each) => each.y > shooter!.y && distance(each, shooter!) < FROZEN))
      return name;
  }
  // The remaining feats have to take shot stone, from the other team or in a house where nobody had it.
  const [best] = lies;
  if (!best || lay.length > 0) return undefined;
  if (name === "runBack" || name === "inOff") return removed > 0 ? name : undefined;
  if (best !== shooter) return name === "raise" ? name : undefined;
  if (name === "comeAround" && isBuried(best, outcome.stones.filter(inGuardZone))) return name;
  // With no misses, an untouched first stone finds the button by itself.
  return distanceToTee(best) < RINGS.button && before.stones.some(touchesHouse)
    ? "button"
    : undefined;
}

/** One entry for each of the `moments`. Short of a double, a team is cheered once an end. */
export function featsIn(moments: readonly Moment[]): (Feat | undefined)[] {
  const cheered = new Set<string>();
  return moments.map((moment) => {
    const [feat, key] = [featOf(moment), `${moment.before.end}/${moment.before.turnTeam}`];
    if (!feat || (cheered.has(key) && feat !== "double" && feat !== "triple")) return undefined;
    cheered.add(key);
    return feat;
  });
}

/** The last moment's feat. `moments` must cover its whole end, though the earlier ones are seldom needed. */
export const latestFeat = (moments: readonly Moment[]): Feat | undefined =>
  moments.slice(-1).some(featOf) ? featsIn(moments).at(-1) : undefined;

/**
 * The throw, counted from 1, that a team would show a friend: its finest feat, or its last stone in
 * an end that it won, or just its last stone. Without a `team`, both are in the running.
 */
export function finestIn(moments: readonly Moment[], team?: Team): number {
  const feats = featsIn(moments);
  const rank = ({ before, after }: Moment, index: number): number => {
    if (team && before.turnTeam !== team) return -1;
    if (feats[index]) return 1 + FEATS.length - FEATS.indexOf(feats[index]);
    const score = moments.at(-1)!.after.scoreboard[before.end - 1];
    return Number(score !== undefined && leader(score) === after.lastShot!.team);
  };
  const ranks = moments.map(rank);
  return ranks.lastIndexOf(Math.max(...ranks)) + 1;
}

export interface EndFeat {
  readonly team: Team;
  readonly points: number;
  readonly stolen: boolean;
}

/** A steal, or a big end. */
export function endFeat(score: EndScore, hammer: Team): EndFeat | undefined {
  const team = leader(score);
  const feat = team && { team, points: pointsOf(score, team), stolen: team !== hammer };
  return feat && (feat.stolen || feat.points >= BIG_END) ? feat : undefined;
}

/** A throw that is worth seeing again. */
export interface Highlight {
  /** The throw's number, counted from 0. */
  readonly shot: number;
  readonly end: number;
  readonly team: Team;
  readonly feat?: Feat;
  /** What the end came to, if this stone finished it and that is worth a cheer. */
  readonly scored?: EndFeat;
}

/** The throw's highlight, or undefined unless it was a `feat` or finished a steal or a big end. */
export function highlightOf(
  { before, after }: Moment,
  feat: Feat | undefined,
): Highlight | undefined {
  const ended = after.scoreboard.length > before.scoreboard.length;
  const scored = ended ? endFeat(after.scoreboard.at(-1)!, before.hammer) : undefined;
  const { shot, end, turnTeam: team } = before;
  return feat || scored ? { shot, end, team, feat, scored } : undefined;
}
