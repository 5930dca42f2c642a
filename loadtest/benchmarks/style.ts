/** `npm run bench:style`: how the champion opens an end, and what it calls, beside championship skips. */
import type { ShotName } from "../../shared/analysis/shot-names.ts";
import { planShot } from "../../shared/computer/skip.ts";
import type { Aimed } from "../../shared/curling/calls.ts";
import { touchesHouse } from "../../shared/curling/sheet.ts";
import type { Stone } from "../../shared/curling/stones.ts";
import { byTeam } from "../../shared/curling/teams.ts";
import { LINEUPS } from "../../shared/match/lineups.ts";
import type { Match } from "../../shared/match/match.ts";
import { changed, DEFAULT_SETTINGS } from "../../shared/match/settings.ts";
import { runCommand, wholeOption } from "../command.ts";
import { percent, verdict } from "../statistics.ts";
import { playGame } from "./game.ts";
import { type Competitor, COMPETITORS } from "./players.ts";

/** The hammer team's, in the second end of so many. */
const LEADS = [-3, -2, -1, 0, 0, 1, 2, 3];
const ENDS = [2, 3, 4, 6, 8, 10] as const;
const CORNER = 0.6;
const TARGETS = { noGuard: 0.45, cornerGuard: 0.15 } as const;

/** Team 1 has hammer. Returns the match after each of the first `throws`. */
function opening(index: number, side: Competitor, throws: number): Match[] {
  const lead = LEADS[index % LEADS.length]!;
  const ends = ENDS[Math.floor(index / LEADS.length) % ENDS.length]!;
  const scoreboard = [{ team1: Math.max(0, lead), team2: Math.max(0, -lead) }];
  const position = { hammer: 1 as const, thrown: 0, stones: [], scoreboard };
  const settings = changed(DEFAULT_SETTINGS, { rules: "world", delivery: "pro", ends, position });
  return playGame({ settings, hammer: 1 }, { 1: side, 2: side }, index, throws).slice(1);
}

const guardsIn = ({ stones }: Match): Stone[] =>
  stones.filter((stone) => stone.y < 0 && !touchesHouse(stone));

function sharesOf(positions: readonly Match[]): {
  noGuard: number;
  cornerGuard: number;
  centreGuard: number;
} {
  const share = (holds: (guards: Stone[]) => boolean): number =>
    positions.map(guardsIn).filter(holds).length / positions.length;
  return {
    noGuard: share((guards) => guards.length === 0),
    cornerGuard: share((guards) =>
      guards.some(({ team, x }) => team === 1 && Math.abs(x) > CORNER),
    ),
    centreGuard: share((guards) =>
      guards.some(({ team, x }) => team === 2 && Math.abs(x) <= CORNER),
    ),
  };
}

const leadIn = ({ scoreboard: [score] }: Match): number => Math.sign(score!.team1 - score!.team2);

await runCommand("bench:style", { ends: wholeOption(96, 8, 10_000) }, async ({ ends }) => {
  const champion = COMPETITORS.champion!;
  const positions = Array.from({ length: ends }, (_, index) => opening(index, champion, 3)).flat();
  for (const [name, signs] of Object.entries({
    All: [-1, 0, 1],
    "Hammer behind": [-1],
    Level: [0],
    "Hammer ahead": [1],
  })) {
    const { noGuard, cornerGuard, centreGuard } = sharesOf(
      positions.filter((each) => signs.includes(leadIn(each))),
    );
    console.log(
      `${name.padEnd(14)} no guard ${percent(noGuard)}, hammer's corner guard ${percent(cornerGuard)}, the other's centre guard ${percent(centreGuard)}`,
    );
  }

  const calls: ShotName[] = [];
  function aim(match: Match, variety: number): Aimed {
    const plan = planShot({ match, lineup: LINEUPS.champion, variety });
    if (match.turnTeam === match.hammer) calls.push(plan.intent);
    return plan;
  }
  const settings = changed(DEFAULT_SETTINGS, { rules: "doubles", delivery: "pro" });
  const sides = byTeam(() => ({ ...champion, aim }));
  for (let seed = 0; calls.length < 2 * ends; seed++)
    playGame({ settings, hammer: 1 }, sides, seed);
  const taps = calls.filter((name) => name === "tap" || name === "raise").length;
  console.log(
    `Doubles calls with hammer that are taps or raises: ${percent(taps / calls.length)} of ${calls.length}`,
  );

  const { noGuard, cornerGuard } = sharesOf(positions);
  const met = noGuard <= TARGETS.noGuard && cornerGuard >= TARGETS.cornerGuard;
  console.log(
    `No guard in at most ${percent(TARGETS.noGuard)}, and a corner guard in at least ${percent(TARGETS.cornerGuard)}: ${verdict(met)}`,
  );
  return met;
});
