import { type Guide, guideOf } from "../../shared/analysis/guide.ts";
import type { Aimed } from "../../shared/curling/calls.ts";
import { BACK_LINE_Y, HACK, type Point, STONE_RADIUS } from "../../shared/curling/sheet.ts";
import { callOn } from "../../shared/ice/conditions.ts";
import { released, stopAhead } from "../../shared/ice/lone-stone.ts";
import { rulesOf } from "../../shared/match/rule-sets.ts";
import { iceOf } from "../../shared/match/settings.ts";
import { strainAt } from "../../shared/match/skill/throwers.ts";
import { TURN } from "../../shared/math.ts";
import type { MatchView } from "../../shared/protocol/match-view.ts";
import { text } from "../strings/text.ts";
import { thrownIn } from "./match-state.ts";
import { ruleOf } from "./words/shot-words.ts";

/** The radius that holds two throws in three, in standard deviations of weight and line together. */
const TWO_IN_THREE = 1.5;
const OUTLINE = 40;

/** The guide for the shot that is being lined up, if the match allows one. */
export function guideFor(state: MatchView, shot: Aimed): Guide | undefined {
  if (!state.settings.guide || state.phase !== "aiming") return undefined;
  const { stones, turnTeam: team } = state;
  const turn = { rules: rulesOf(state), thrown: thrownIn(state), stones, shooter: { team, n: 0 } };
  return guideOf(iceOf(state), turn, callOn(iceOf(state), shot));
}

export const describeGuide = (state: MatchView, { name, violation }: Guide): string =>
  violation ? text.guide.fouls[ruleOf(state, violation)] : text.guide.shot(name);

/** On the Tour: the outline within which two in three of this thrower's stones would be, unswept, where the guide ends. */
export function spreadFor(
  state: MatchView,
  shot: Aimed,
  { path, struck }: Guide,
): Point[] | undefined {
  if (!state.tour) return undefined;
  const { speed, line, heavy } = state.tour.thrower;
  const [ice, end] = [iceOf(state), path.at(-1)!];
  const call = callOn(ice, shot);
  const size = TWO_IN_THREE * strainAt(call.speed, heavy);
  const stopOf = (off: number): number =>
    stopAhead(ice, released({ ...call, speed: call.speed + off })).y;
  const stops = !struck && stopOf(0) < BACK_LINE_Y;
  const along = stops ? stopOf(size * speed) - stopOf(0) : 0;
  const across = size * line * (end.y - HACK.y);
  return Array.from({ length: OUTLINE }, (_, at) => {
    const angle = (TURN * at) / OUTLINE;
    return {
      x: end.x + (STONE_RADIUS + across) * Math.cos(angle),
      y: end.y + (STONE_RADIUS + along) * Math.sin(angle),
    };
  });
}
