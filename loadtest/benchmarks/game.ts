import { delivered } from "../../shared/curling/calls.ts";
import type { ByTeam } from "../../shared/curling/teams.ts";
import { callOn, CLASSIC_ICE } from "../../shared/ice/conditions.ts";
import type { Opening } from "../../shared/match/actions.ts";
import { advance, nextStone, startMatch } from "../../shared/match/advance.ts";
import type { Match } from "../../shared/match/match.ts";
import { simulate } from "../../shared/physics/slide.ts";
import type { Competitor } from "./players.ts";

/** Plays a match with Rapier and the rules, but no room. Returns it before each throw, and at its end. */
export function playGame(
  opening: Opening,
  sides: ByTeam<Competitor>,
  seed: number,
  throws = Infinity,
): Match[] {
  const seen: Match[] = [];
  let match = startMatch(opening);
  while (match.phase !== "over" && seen.length < throws) {
    const { shot, turnTeam: team } = match;
    const side = sides[team];
    if (match.phase === "deciding") {
      match = advance(match, { type: "decide", shot, team, choice: side.choose(match) });
      continue;
    }
    seen.push(match);
    const call = callOn(CLASSIC_ICE, side.aim(match, 1000 * seed + shot));
    const miss = side.miss(String(seed), match);
    const outcome = simulate(CLASSIC_ICE, match.stones, nextStone(match), delivered(call, miss));
    match = advance(advance(match, { type: "throw", shot, team, by: "", call, miss }), {
      type: "rest",
      outcome,
    });
  }
  return [...seen, match];
}
