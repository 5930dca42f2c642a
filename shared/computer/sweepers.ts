/** The computer's sweepers. They see the stones and what is known of the ice, and go by the call. */
import type { Call } from "../curling/calls.ts";
import { DEFAULT_NAME } from "../curling/names.ts";
import {
  BACK_LINE_Y,
  distanceToTee,
  lineCrossed,
  type Point,
  touchesHouse,
} from "../curling/sheet.ts";
import { sameStone, type StoneId, type Team } from "../curling/stones.ts";
import { handOf } from "../curling/turns.ts";
import type { Ice } from "../ice/conditions.ts";
import { forecastWithPaths, pathToContact } from "../ice/forecast.ts";
import { Glider } from "../ice/glider.ts";
import { type Moving, released, stopAhead } from "../ice/lone-stone.ts";
import { FULL_EFFORT } from "../ice/motion.ts";
import type { Side, Sweeper } from "../ice/sweeping.ts";
import { callMeant, leftToSweepers } from "../ice/swept-calls.ts";
import { isDrawing } from "../match/button-draw.ts";
import { crewFor, sweeperId } from "../match/skill/crews.ts";
import type { Lineup } from "../match/skill/lineups.ts";
import type { Match } from "../match/match.ts";
import { iceOf } from "../match/settings.ts";
import { clamp, lerp, sum } from "../math.ts";

/** What the sweepers can see of a throw that is under way. */
export interface Sight {
  readonly contacts: readonly unknown[];
  toSweep(team: Team): (StoneId & Moving) | undefined;
}

/** In metres: a stone that is nearer its line than this is left alone. */
const ON_LINE = 0.004;
/** Sweepers misjudge line by this share of what they misjudge in length. */
const LINE_DOUBT = 0.1;
/** Full effort makes a run this many times as long. */
const CARRY = 1 / (1 - FULL_EFFORT.friction);

/** A skip who does not count on the brushes has them only for the stone that is thrown. */
const countsOnBrushes = ({ skip }: Lineup): boolean => skip.errorLeft < 1;

export const callForSweepers = (call: Call, lineup: Lineup): Call =>
  countsOnBrushes(lineup) ? leftToSweepers(call) : call;

/** Where an unswept stone would reach `y`, or else stop, and how much of the way across is curl. */
function lineAt(ice: Ice, stone: Moving, hand: number, y: number): { x: number; curl: number } {
  const glider = new Glider(ice.curveOf(hand));
  glider.rest(glider.curve, stone.x, stone.y, hand);
  glider.launch(0, stone.vx, stone.vy);
  let [early, late] = [0, glider.stopsAt];
  while (late - early > 0.002) {
    const time = (early + late) / 2;
    glider.seek(time);
    [early, late] = glider.y < y ? [time, late] : [early, time];
  }
  return { x: glider.x, curl: glider.x - stone.x - ((glider.y - stone.y) * stone.vx) / stone.vy };
}

interface Need {
  readonly effort: number;
  readonly side: Side;
}

/**
 * The sweeping that the thrown stone needs to match its call. `doubt` is the sweepers' error, as a share of
 * the distance still to go.
 */
function needsOf(match: Match): (stone: Moving, doubt: number) => Need {
  const [ice, shot] = [iceOf(match), match.lastShot!];
  // The call is all there is to go by after a restart.
  const meant = callMeant(ice, shot.call);
  const outcome = forecastWithPaths(ice, match.stones, shot, meant);
  const mark = pathToContact(outcome).at(-1)!;
  const length = stopAhead(ice, released(meant)).y;
  const stops = length < BACK_LINE_Y && outcome.contacts.length === 0;
  let side: Side = "straight";

  return (stone, doubt) => {
    const free = lineAt(ice, stone, handOf(meant.curl), stops ? Infinity : mark.y);
    const off = mark.x - free.x + LINE_DOUBT * doubt * (mark.y - stone.y);
    if (length >= BACK_LINE_Y) {
      const share = Math.abs(off) < ON_LINE || stone.y > mark.y ? 0 : off / free.curl;
      side = share > 0 ? "curl" : "straight";
      return { effort: share / FULL_EFFORT[side], side };
    }
    // A draw's effort is chosen for weight, and the side of the pad for line.
    const stop = lerp(stone.y, stopAhead(ice, stone).y, 1 + doubt);
    const effort = (length - stop) / (Math.max(0.05, length - stone.y) * FULL_EFFORT.friction);
    const carried = stops ? (CARRY - 1) * (free.x - stone.x + free.curl) : 0;
    const mostCurl = clamp(effort, 0, 1) * (carried + FULL_EFFORT.curl * free.curl);
    const spare = (mostCurl - off) * Math.sign(free.curl);
    // The stone is held straight until it needs all the curl that sweeping can still add.
    side = spare < (side === "curl" ? 6 : 1) * ON_LINE ? "curl" : "straight";
    return { effort, side };
  };
}

/** Whether a longer run brings a stone of `team` nearer the tee, or takes the other team's further away. */
function gainsByCarrying(ice: Ice, team: Team, stone: StoneId & Moving): boolean {
  const stop = stopAhead(ice, stone);
  const carried: Point = { x: lerp(stone.x, stop.x, CARRY), y: lerp(stone.y, stop.y, CARRY) };
  const nearer = distanceToTee(carried) < distanceToTee(stop);
  return stone.team === team ? nearer && touchesHouse(carried) : !nearer && !lineCrossed(stop);
}

/**
 * The brushes of one `team`, for a `match` whose stone has been released. `quirk`, from −1 to 1, is how
 * they happen to misjudge it.
 */
export function sweepersOf(
  match: Match,
  team: Team,
  lineup: Lineup,
  quirk: number,
): (sight: Sight) => Sweeper[] {
  const shot = match.lastShot!;
  const needs = team === shot.team ? needsOf(match) : undefined;
  const followsOthers = countsOnBrushes(lineup) && !isDrawing(match);
  const all = crewFor(match, team, lineup);

  return (sight) => {
    const stone = sight.toSweep(team);
    if (!stone) return [];
    const asThrown = needs && sight.contacts.length === 0 && sameStone(stone, shot);
    if (!asThrown && !(followsOthers && gainsByCarrying(iceOf(match), team, stone))) return [];
    // In the house there is only the skip.
    const crew = asThrown ? all : all.slice(0, 1);
    const together = sum(crew.map(({ strength = 1 }) => strength));
    return crew.flatMap(
      ({ name = DEFAULT_NAME.computer, stamina, strength, misjudges, from }, index) => {
        if (stone.y < from) return [];
        const { effort, side } = asThrown ? needs(stone, quirk * misjudges) : { effort: 1 };
        return {
          id: sweeperId(team, index),
          team,
          name,
          stamina,
          ...(strength && { strength }),
          // Effort is rounded to twentieths, so that there is seldom a change to store.
          effort: Math.round(Math.min(20, (20 * clamp(effort, 0, 1)) / together)) / 20,
          ...(side === "curl" && { side }),
        };
      },
    );
  };
}
