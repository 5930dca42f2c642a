/** `npm run bench:style`: how the champion opens an end in each preset, and how often it blanks, beside championship skips. */
import type { ShotName } from "../../../shared/analysis/shot-names.ts";
import { planShot } from "../../../shared/computer/skip.ts";
import type { Aimed } from "../../../shared/curling/calls.ts";
import { touchesHouse } from "../../../shared/curling/sheet.ts";
import type { Stone } from "../../../shared/curling/stones.ts";
import { byTeam } from "../../../shared/curling/teams.ts";
import { LINEUPS } from "../../../shared/match/skill/lineups.ts";
import type { Match } from "../../../shared/match/match.ts";
import { type Format, PRESETS } from "../../../shared/match/presets.ts";
import { rulesOf } from "../../../shared/match/rule-sets.ts";
import { changed, DEFAULT_SETTINGS } from "../../../shared/match/settings.ts";
import { stopOf } from "../../../shared/weights.ts";
import { runCommand, wholeOption } from "../../command.ts";
import { interval, percent, verdict } from "../../statistics.ts";
import { playGame } from "./game.ts";
import { type Competitor, COMPETITORS, computerWith } from "./players.ts";

/** The hammer team's, in the second end of so many. */
const LEADS = [-3, -2, -1, 0, 0, 1, 2, 3];
const ENDS = [2, 3, 4, 6, 8, 10] as const;
const CORNER = 0.6;
const REAL = { noGuard: 0.23, cornerGuard: 0.33, centreGuard: 0.53, blank: 0.131 } as const;
const TARGETS = { within: 0.1, behindTee: 0.05, blank: 0.08 } as const;

/** The real figures come from such games. */
const WORLD: Format = { ...PRESETS.classic, rules: "world", delivery: "pro" };
/** With a fifth more than a small miss, self-play gives up as many steals as championship teams do. */
const AS_PEOPLE = computerWith({
  ...LINEUPS.champion,
  throwers: [{ shakiness: Math.sqrt(1.2 ** 2 - 1), slips: 0 }],
  skip: { ...LINEUPS.champion.skip, replies: 0 },
});

/** Team 1 has hammer. Returns the match after each of the first `throws`. */
function opening(format: Format, index: number, side: Competitor, throws: number): Match[] {
  const lead = LEADS[index % LEADS.length]!;
  const ends = ENDS[Math.floor(index / LEADS.length) % ENDS.length]!;
  const scoreboard = [{ team1: Math.max(0, lead), team2: Math.max(0, -lead) }];
  const position = { hammer: 1 as const, thrown: 0, stones: [], scoreboard };
  const settings = changed(DEFAULT_SETTINGS, { ...format, ends, position });
  return playGame({ settings, hammer: 1 }, { 1: side, 2: side }, index, throws).slice(1);
}

const guardsIn = ({ stones }: Match): Stone[] =>
  stones.filter((stone) => stone.y < 0 && !touchesHouse(stone));

const HOLDS = {
  noGuard: (guards: Stone[]) => guards.length === 0,
  cornerGuard: (guards: Stone[]) =>
    guards.some(({ team, x }) => team === 1 && Math.abs(x) > CORNER),
  centreGuard: (guards: Stone[]) =>
    guards.some(({ team, x }) => team === 2 && Math.abs(x) <= CORNER),
};

function reportOpenings(name: string, format: Format, ends: number): boolean {
  let behind = 0;
  const champion = COMPETITORS.champion!;
  function aim(match: Match, variety: number): Aimed {
    const aimed = champion.aim(match, variety);
    if (match.thrown === 0 && (stopOf(aimed.weight) ?? Infinity) >= 0) behind++;
    return aimed;
  }
  const sheets = Array.from({ length: ends }, (_, index) =>
    opening(format, index, { ...champion, aim }, 3),
  )
    .flat()
    .map(guardsIn);
  const shares = Object.entries(HOLDS).map(([kind, holds]) => ({
    kind: kind as keyof typeof HOLDS,
    share: sheets.filter(holds).length / sheets.length,
  }));
  const comparable = rulesOf({ settings: format }).stones === 8;
  const met =
    behind / ends <= TARGETS.behindTee &&
    (!comparable ||
      shares.every(({ kind, share }) => Math.abs(share - REAL[kind]) <= TARGETS.within));
  const told = shares.map(
    ({ kind, share }) => `${kind} ${percent(share)} (${percent(REAL[kind])})`,
  );
  console.log(
    `${name.padEnd(13)} first stone at or behind the tee ${percent(behind / ends)}, ${told.join(", ")}: ${verdict(met)}`,
  );
  return met;
}

/** In whole games of ten ends, so that the scores are those that come about. */
function reportBlanks(ends: number): boolean {
  const settings = changed(DEFAULT_SETTINGS, WORLD);
  const scores: Match["scoreboard"][number][] = [];
  for (let seed = 0; scores.length < ends; seed++)
    scores.push(
      ...playGame(
        { settings, hammer: 1 },
        byTeam(() => AS_PEOPLE),
        seed,
      ).at(-1)!.scoreboard,
    );
  const blanks = scores.filter(({ team1, team2 }) => team1 + team2 === 0).length;
  const [low, high] = interval(blanks, scores.length).map((share) => percent(share));
  const met = blanks / scores.length >= TARGETS.blank;
  console.log(
    `Blank ends: ${blanks} of ${scores.length} (${low} to ${high}), against a real ${percent(REAL.blank)}: ${verdict(met)}`,
  );
  return met;
}

function reportDoubles(count: number): void {
  const calls: ShotName[] = [];
  function aim(match: Match, variety: number): Aimed {
    const plan = planShot({ match, lineup: LINEUPS.champion, variety });
    if (match.turnTeam === match.hammer) calls.push(plan.intent);
    return plan;
  }
  const settings = changed(DEFAULT_SETTINGS, { rules: "doubles", delivery: "pro" });
  const sides = byTeam(() => ({ ...COMPETITORS.champion!, aim }));
  for (let seed = 0; calls.length < count; seed++) playGame({ settings, hammer: 1 }, sides, seed);
  const taps = calls.filter((name) => name === "tap" || name === "raise").length;
  console.log(
    `Doubles calls with hammer that are taps or raises: ${percent(taps / calls.length)} of ${calls.length}`,
  );
}

const options = {
  openings: wholeOption(96, 0, 10_000),
  ends: wholeOption(300, 0, 10_000),
  doubles: wholeOption(200, 0, 10_000),
};

await runCommand("bench:style", options, async ({ openings, ends, doubles }) => {
  const formats = openings > 0 ? Object.entries({ ...PRESETS, world: WORLD }) : [];
  const met = formats.map(([name, format]) => reportOpenings(name, format, openings));
  if (ends > 0) met.push(reportBlanks(ends));
  if (doubles > 0) reportDoubles(doubles);
  return met.every(Boolean);
});
