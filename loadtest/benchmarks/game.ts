import { delivered } from "../../shared/curling/calls.ts";
import { type Outcome, TEAMS } from "../../shared/curling/stones.ts";
import { byTeam, type ByTeam } from "../../shared/curling/teams.ts";
import { callOn } from "../../shared/ice/conditions.ts";
import type { Opening } from "../../shared/match/actions.ts";
import { advance, startMatch } from "../../shared/match/advance.ts";
import type { Match } from "../../shared/match/match.ts";
import { drawLot } from "../../shared/match/skill/misses.ts";
import { iceOf } from "../../shared/match/settings.ts";
import { trueConditions } from "../../shared/match/true-ice.ts";
import { Slide } from "../../shared/physics/slide.ts";
import { seeded } from "../../shared/random.ts";
import { RECORD_VERSION } from "../../shared/record/record.ts";
import type { Competitor } from "./players.ts";

/** In steps, as in a room: between two changes of effort, and until a change takes hold. */
const SWEEPING = { every: 100, lead: 12 } as const;

/** Plays out the stone that has been released. Returns the match with its sweeps, and what it did. */
export function playStone(
  thrown: Match,
  sides: ByTeam<Competitor>,
  seed: number,
): [Match, Outcome] {
  const { shot, stones, lastShot, settings } = thrown;
  const conditions = trueConditions(thrown, { seed: String(seed), version: RECORD_VERSION });
  const call = delivered(lastShot!.call, lastShot!.miss);
  const slide = new Slide(iceOf({ ...thrown, conditions }), stones, lastShot!, call);
  const quirk = 2 * seeded(1000 * seed + shot)() - 1;
  const crews = settings.sweeping
    ? TEAMS.flatMap((team) => sides[team].crew?.(thrown, team, quirk) ?? [])
    : [];
  let match = thrown;
  while (slide.moving) {
    if (crews.length > 0 && slide.steps % SWEEPING.every === 0) {
      const sweepers = crews
        .flatMap((crew) => crew(slide))
        .flatMap((each) => slide.placed(each) ?? []);
      const step = slide.steps + SWEEPING.lead;
      match = advance(match, { type: "sweep", shot, step, until: step + SWEEPING.every, sweepers });
      slide.brushes.sweeps = match.lastShot!.sweeps!;
    }
    slide.step();
  }
  const outcome = slide.outcome();
  slide.free();
  return [match, outcome];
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
    const [swept, outcome] = playStone(thrown, sides, seed);
    match = advance(swept, { type: "rest", outcome, lot: drawLot(String(seed), shot) });
  }
  return [...seen, match];
}
