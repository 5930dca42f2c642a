import { type Guide, guideOf } from "../../shared/analysis/guide.ts";
import type { Aimed } from "../../shared/curling/calls.ts";
import { callOn } from "../../shared/ice/conditions.ts";
import { rulesOf } from "../../shared/match/rule-sets.ts";
import { iceOf } from "../../shared/match/settings.ts";
import type { MatchView } from "../../shared/protocol/match-view.ts";
import { text } from "../strings/text.ts";
import { thrownIn } from "./match-state.ts";
import { ruleOf } from "./words/shot-words.ts";

/** For the shot that is being lined up, if the match has the guide. */
export function guideFor(state: MatchView, shot: Aimed): Guide | undefined {
  if (!state.settings.guide || state.phase !== "aiming") return undefined;
  const { stones, turnTeam: team } = state;
  const turn = { rules: rulesOf(state), thrown: thrownIn(state), stones, shooter: { team, n: 0 } };
  return guideOf(iceOf(state), turn, callOn(iceOf(state), shot));
}

export const describeGuide = (state: MatchView, { name, violation }: Guide): string =>
  violation ? text.guide.fouls[ruleOf(state, violation)] : text.guide.shot(name);
