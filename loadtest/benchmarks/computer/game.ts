import { TEAMS } from "../../../shared/curling/stones.ts";
import { byTeam, type ByTeam } from "../../../shared/curling/teams.ts";
import { playStone } from "../../../shared/engine/unattended.ts";
import { callOn } from "../../../shared/ice/conditions.ts";
import type { Action, Opening } from "../../../shared/match/actions.ts";
import { advance, startMatch } from "../../../shared/match/advance.ts";
import type { Match } from "../../../shared/match/match.ts";
import { iceOf } from "../../../shared/match/settings.ts";
import { seeded } from "../../../shared/random.ts";
import { RECORD_VERSION } from "../../../shared/record/record.ts";
import type { Competitor } from "./players.ts";

/** The sweeps and the outcome of the stone that has been released. */
export function sweptOut(thrown: Match, sides: ByTeam<Competitor>, seed: number): Action[] {
  const quirk = 2 * seeded(1000 * seed + thrown.shot)() - 1;
  const crews = thrown.settings.sweeping
    ? TEAMS.flatMap((team) => sides[team].crew?.(thrown, team, quirk) ?? [])
    : [];
  return playStone(thrown, { seed: String(seed), version: RECORD_VERSION }, crews);
}

/** Plays a match with Rapier and the rules, but no room. Returns it before each throw, and where it stops. */
export function playGame(
  opening: Opening,
  sides: ByTeam<Competitor>,
  seed: number,
  throws = Infinity,
): Match[] {
  const seen: Match[] = [];
  let match = startMatch({ ...opening, lineups: byTeam((team) => sides[team].lineup) });
  while (match.phase !== "over" && seen.length < throws) {
    const { shot, turnTeam: team, settings } = match;
    const side = sides[team];
    if (match.phase === "deciding") {
      match = advance(match, { type: "decide", shot, team, choice: side.choose(match) });
      continue;
    }
    seen.push(match);
    const called = callOn(iceOf(match), side.aim(match, 1000 * seed + shot));
    const call = (settings.sweeping && side.allowForSweeping?.(match, called)) || called;
    const miss = side.miss(String(seed), match);
    const thrown = advance(match, { type: "throw", shot, team, by: "", call, miss });
    match = sweptOut(thrown, sides, seed).reduce(advance, thrown);
  }
  return [...seen, match];
}
