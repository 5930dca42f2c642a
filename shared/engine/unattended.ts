/** Play with no room and no clock. What happens follows from the match and its seed alone. */
import { planChoice, planShot } from "../computer/skip.ts";
import { callForSweepers, type Sight, sweepersOf } from "../computer/sweepers.ts";
import { delivered } from "../curling/calls.ts";
import { TEAMS } from "../curling/stones.ts";
import { callOn } from "../ice/conditions.ts";
import { crewOf, mayFollow, nameless, type Sweep, type Sweeper } from "../ice/sweeping.ts";
import type { Action } from "../match/actions.ts";
import { advance } from "../match/advance.ts";
import { isDrawing } from "../match/button-draw.ts";
import type { Match } from "../match/match.ts";
import { iceOf } from "../match/settings.ts";
import { drawLot, drawn } from "../match/skill/misses.ts";
import { trueConditions } from "../match/true-ice.ts";
import { Slide } from "../physics/slide.ts";
import type { MatchHeader } from "../record/record.ts";
import { MOVES } from "./moves.ts";

type Secrets = Required<Pick<MatchHeader, "seed" | "version">>;
type Crew = (sight: Sight) => readonly Sweeper[];

export interface Turn {
  readonly match: Match;
  readonly secrets: Secrets;
}

/** In steps, as in a room: the gap between changes of effort, and the delay before one takes effect. */
const SWEEPING = { every: 100, lead: 12 } as const;

/** The new sweeps and the outcome of the released stone. Any sweeps that it already has are kept. */
export function playStone(match: Match, secrets: Secrets, crews: readonly Crew[]): Action[] {
  const { shot, stones } = match;
  const thrown = match.lastShot!;
  const ice = iceOf({ ...match, conditions: trueConditions(match, secrets) });
  const sweeps: Sweep[] = [...(thrown.sweeps ?? [])];
  const stored = sweeps.length;
  const slide = new Slide(ice, stones, thrown, delivered(thrown.call, thrown.miss), sweeps);

  function gather(): void {
    const known = crewOf(sweeps);
    const sweepers = crews
      .flatMap((crew) => crew(slide))
      .flatMap((each) => (each.effort > 0 && slide.placed(each)) || [])
      .flatMap((each) => (known.has(each.id) ? nameless([each]) : each));
    const step = slide.steps + SWEEPING.lead;
    const sweep = { step, until: step + SWEEPING.every, sweepers };
    if (sweepers.length > 0 && mayFollow(sweeps, known, sweep)) sweeps.push(sweep);
  }

  try {
    while (slide.moving) {
      if (slide.steps % SWEEPING.every === 0) gather();
      slide.step();
    }
    const lot = isDrawing(match) && { lot: drawLot(secrets.seed, shot) };
    return [
      ...sweeps.slice(stored).map((sweep) => ({ type: "sweep", shot, ...sweep }) as const),
      { type: "rest", outcome: slide.outcome(), ...lot },
    ];
  } finally {
    slide.free();
  }
}

/** The next decision or stone of a match in which the computer has both teams. */
export function playTurn({ match, secrets }: Turn): Action[] {
  const { shot, turnTeam, settings, lineups } = match;
  const [variety, quirk] = drawn(secrets.seed, `computer ${shot}`) as [number, number];
  if (match.phase === "deciding")
    return [{ type: "decide", shot, team: turnTeam, choice: planChoice(match) }];
  if (match.phase === "sliding") {
    const teams = settings.sweeping ? TEAMS : [];
    const crews = teams.map((team) => sweepersOf(match, team, lineups![team]!, 2 * quirk - 1));
    return playStone(match, secrets, crews);
  }
  const lineup = lineups![turnTeam]!;
  const planned = callOn(
    iceOf(match),
    planShot({ match, lineup, variety: Math.floor(variety * 2 ** 31) }),
  );
  const call = settings.sweeping ? callForSweepers(planned, lineup) : planned;
  const asker = { name: "", seat: "computer", match, seed: secrets.seed } as const;
  const release = MOVES.throw(asker, { shot, ...call });
  return [release, ...playTurn({ match: advance(match, release), secrets })];
}
