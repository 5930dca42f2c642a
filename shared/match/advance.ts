/**
 * The rules, as one pure function from a match and an action to the next match. It sees where
 * stones stopped and what touched what, and knows nothing of physics, sockets or time.
 */
import { delivered, sameCall } from "../curling/calls.ts";
import { type Point, touchesHouse } from "../curling/sheet.ts";
import {
  otherTeam,
  type Outcome,
  type Stone,
  type StoneId,
  stoneOf,
  type Team,
} from "../curling/stones.ts";
import { byTeam, NO_BADGES } from "../curling/teams.ts";
import { wornBy } from "../ice/patches.ts";
import { NO_READING, readStone } from "../ice/reading.ts";
import { crewWith } from "../ice/sweeping.ts";
import { Refused } from "../problems.ts";
import type { Action, ActionOf, Opening } from "./actions.ts";
import { type ButtonDraw, isDrawing, latestTry, withThrow } from "./button-draw.ts";
import { judge, type Lie, restore } from "./judging.ts";
import { stintsAfter } from "./skill/crews.ts";
import { lineupsFor } from "./skill/lineups.ts";
import type { Choice, Finish, Match } from "./match.ts";
import { objection } from "./objections.ts";
import { rulesOf, shareOf, stonesInEnd } from "./rule-sets.ts";
import { leader, pointsOf, scoreEnd, totals } from "./scoring.ts";
import type { Position } from "./settings-schema.ts";

export function startMatch(opening: Opening): Match {
  const { settings, hammer, badges = NO_BADGES, conditions, event, tour } = opening;
  const powerPlays = byTeam(() => 0);
  const lineups = opening.lineups ?? lineupsFor(settings);
  const start = {
    settings,
    badges,
    lot: hammer,
    shot: 0,
    scoreboard: [],
    hammers: settings.position?.scoreboard?.map(() => 0 as const) ?? [],
    powerPlays,
    ...(conditions && { conditions }),
    ...(event && { event }),
    ...(tour && { tour }),
    ...(lineups && { lineups }),
  };
  if (settings.position) return { ...start, ...midEnd(settings.position) };
  const drawn = settings.firstHammer === "draw";
  return { ...start, ...(drawn ? freshDraw("hammer", 0, hammer) : freshEnd(start, 1, hammer)) };
}

/** The match after `action`. Throws `Refused` if there is an `objection` to it. */
export function advance(match: Match, action: Action): Match {
  const problem = objection(match, action);
  if (problem) throw new Refused(problem);
  switch (action.type) {
    case "throw":
      return release(charged(match, action), action);
    case "sweep":
      return sweep(match, action);
    case "rest":
      return (isDrawing(match) ? measure : settle)(withIceUsed(match, action.outcome), action);
    case "decide": {
      const { team, choice, timedOut } = action;
      return {
        ...decide(charged(match, action), choice),
        ...(timedOut && { clockChose: { team, choice } }),
      };
    }
    case "configure":
      return configure(match, action);
    case "badge":
      return { ...match, badges: { ...match.badges, [action.team]: action.badge } };
    case "concede":
      return {
        ...finish(scoreOnConcession(match), otherTeam(action.team), "conceded"),
        concededBy: action.by,
      };
    case "forfeit":
      return withLapse(finish(match, otherTeam(action.team), "forfeited"), action);
    case "award":
      return withLapse(finish(match, action.team, "awarded"), {
        ...action,
        team: otherTeam(action.team),
      });
    case "void":
      return withLapse(finish(match, undefined, "void"), action);
    case "handOver": {
      const computer = { ...match.settings.computer!, team: "both" } as const;
      return { ...match, settings: { ...match.settings, computer } };
    }
    case "pair": {
      const { players } = action;
      const badges = byTeam((team) => ({ ...match.badges[team], name: players[team].name }));
      return { ...match, players, badges };
    }
  }
}

export const replay = (record: Opening & { readonly actions: readonly Action[] }): Match =>
  record.actions.reduce(advance, startMatch(record));

export const stonesRemaining = (match: Match, team: Team): number =>
  rulesOf(match).stones - shareOf(match.thrown, team === match.hammer);

/** The stone that the team on turn throws next. */
export const nextStone = ({ turnTeam, numbered }: Match): StoneId => ({
  team: turnTeam,
  n: numbered[turnTeam] + 1,
});

type EndStart = Pick<
  Match,
  "phase" | "end" | "hammer" | "turnTeam" | "thrown" | "numbered" | "stones"
>;

const emptySheet = (end: number, hammer: Team): EndStart => ({
  phase: "aiming",
  end,
  hammer,
  turnTeam: otherTeam(hammer),
  thrown: 0,
  numbered: byTeam(() => 0),
  stones: [],
});

function freshEnd({ settings }: Pick<Match, "settings">, end: number, hammer: Team): EndStart {
  const empty = emptySheet(end, hammer);
  return rulesOf({ settings }).placed ? { ...empty, phase: "deciding", turnTeam: hammer } : empty;
}

const freshDraw = (
  purpose: ButtonDraw["purpose"],
  end: number,
  second: Team,
): EndStart & Pick<Match, "buttonDraw"> => ({
  ...emptySheet(end, second),
  buttonDraw: { purpose, throws: [] },
});

function midEnd(position: Position): EndStart & Pick<Match, "scoreboard"> {
  const { hammer, thrown, stones, scoreboard = [] } = position;
  const among = (team: Team, length?: number): number =>
    stones.slice(0, length).filter((stone) => stone.team === team).length;
  return {
    phase: "aiming",
    end: scoreboard.length + 1,
    scoreboard,
    hammer,
    turnTeam: thrown % 2 === 0 ? otherTeam(hammer) : hammer,
    thrown,
    numbered: byTeam((team) => Math.max(among(team), shareOf(thrown, team === hammer))),
    stones: stones.map(({ team, x, y }, at) => ({ team, n: among(team, at + 1), x, y, angle: 0 })),
  };
}

/** Applies new settings. A choice already made stands, unless the rules or the way of starting change. */
function configure(match: Match, action: ActionOf<"configure">): Match {
  const { settings, lineups = lineupsFor(settings) } = action;
  const same =
    settings.rules === match.settings.rules &&
    settings.firstHammer === match.settings.firstHammer &&
    !settings.position &&
    !match.settings.position;
  return same
    ? { ...match, settings, lineups }
    : startMatch({
        settings,
        lineups,
        hammer: match.lot,
        badges: match.badges,
        conditions: match.conditions,
      });
}

function charged(match: Match, { team, took }: ActionOf<"throw" | "decide">): Match {
  const { thought = byTeam(() => 0) } = match;
  return took ? { ...match, thought: { ...thought, [team]: thought[team] + took } } : match;
}

function release(match: Match, { team, by, call, miss, timedOut }: ActionOf<"throw">): Match {
  const stone = nextStone(match);
  const { clockChose: _told, ...rest } = match;
  const habit = match.habits?.[team];
  const times = habit && sameCall(habit.call, call) ? habit.times + 1 : 1;
  return {
    ...rest,
    habits: { ...match.habits, [team]: { call, times } },
    phase: "sliding",
    thrown: match.thrown + 1,
    numbered: { ...match.numbered, [team]: stone.n },
    lastShot: {
      ...stone,
      by,
      call,
      ...(miss && { miss }),
      ...(timedOut && { timedOut }),
      hogToHog: 0,
      out: [],
    },
  };
}

function sweep(match: Match, { step, until, sweepers }: ActionOf<"sweep">): Match {
  const shot = match.lastShot!;
  return {
    ...match,
    lastShot: { ...shot, sweeps: [...(shot.sweeps ?? []), { step, until, sweepers }] },
    crew: crewWith(shot.sweeps && match.crew, { step, until, sweepers }),
  };
}

/** Each stone wears unknown ice, and shows a little more of it. */
function withIceUsed(match: Match, outcome: Outcome): Match {
  if (match.settings.ice !== "unknown") return match;
  const worn = { ...match, wear: wornBy(match.wear, outcome.paths[0]) };
  if (match.conditions) return worn;
  const shot = match.lastShot!;
  const thrown = { ...shot, call: delivered(shot.call, shot.miss) };
  return { ...worn, reading: readStone(match.reading ?? NO_READING, thrown, outcome) };
}

/** The match with its moving stones at rest and judged, and the turn passed. */
function atRest(match: Match, outcome: Outcome): Match {
  const lastShot = { ...match.lastShot!, hogToHog: outcome.hogToHog };
  const lie = judge(rulesOf(match), match.thrown - 1, match.stones, lastShot, outcome);
  const stints = stintsAfter(match, outcome.paths[0]?.points.at(-1)![0] ?? 0);
  return withLie(
    {
      ...match,
      ...(stints && { stints }),
      lastShot,
      shot: match.shot + 1,
      turnTeam: otherTeam(match.turnTeam),
    },
    lie,
  );
}

function settle(match: Match, { outcome }: ActionOf<"rest">): Match {
  const settled = atRest(match, outcome);
  const ticked = settled.lastShot!.violation?.rule === "tick";
  return ticked ? { ...settled, phase: "deciding" } : playOn(settled);
}

/** Each stone of a draw to the button is measured, and taken off. */
function measure(match: Match, { outcome, lot = match.lot }: ActionOf<"rest">): Match {
  const buttonDraw = withThrow(match.buttonDraw!, outcome, lot);
  const { winner, purpose } = buttonDraw;
  const measured = { ...atRest(match, outcome), buttonDraw, stones: [] };
  if (!winner) return { ...measured, phase: "aiming", thrown: match.thrown % 2 };
  const stones = latestTry(buttonDraw).filter(touchesHouse).map(stoneOf);
  if (purpose === "tiebreak") return finish({ ...measured, stones }, winner, "played");
  return { ...measured, ...freshEnd(match, 1, winner), lastEnd: { hammer: match.hammer, stones } };
}

const withLie = (match: Match, { stones, ...fate }: Lie): Match => ({
  ...match,
  stones,
  lastShot: { ...match.lastShot!, ...fate },
});

function decide(match: Match, choice: Choice): Match {
  if (choice === "leave") return playOn(match);
  if (choice !== "restore") return placeStones(match, choice);
  const shot = match.lastShot!;
  const lie = { stones: match.stones, out: shot.out, violation: shot.violation! };
  return playOn(withLie(match, restore(lie, shot)));
}

function placeStones(match: Match, choice: Exclude<Choice, "restore" | "leave">): Match {
  const rules = rulesOf(match);
  const side = { hammer: 0, first: 0, powerLeft: -1, powerRight: 1 }[choice];
  const places = rules.placed![side === 0 ? "usual" : "powerPlay"];
  const hammer = choice === "first" ? otherTeam(match.turnTeam) : match.turnTeam;
  const n = stonesInEnd(rules);
  const place = (team: Team, { x, y }: Point): Stone => ({ team, n, x: side * x, y, angle: 0 });
  return {
    ...match,
    phase: "aiming",
    hammer,
    turnTeam: otherTeam(hammer),
    stones: [place(hammer, places.hammer), place(otherTeam(hammer), places.guard)],
    powerPlays: side === 0 ? match.powerPlays : { ...match.powerPlays, [hammer]: match.end },
  };
}

function playOn(match: Match): Match {
  if (match.thrown === 2 * rulesOf(match).stones) return finishEnd(match);
  const left = (team: Team): number =>
    stonesRemaining(match, team) + match.stones.filter((stone) => stone.team === team).length;
  return runOut(match, left) ?? { ...match, phase: "aiming" };
}

function withEndScored(match: Match): Match {
  const { hammer, stones, scoreboard } = match;
  return {
    ...match,
    scoreboard: [...scoreboard, scoreEnd(stones)],
    hammers: [...match.hammers, hammer],
    lastEnd: { hammer, stones },
  };
}

/**
 * Scores a conceded end if only the hammer team has a stone left, and it lies shot (World Curling's rule
 * R11). The other team can never be the only one with a stone left.
 */
function scoreOnConcession(match: Match): Match {
  const { hammer, stones } = match;
  const counts =
    rulesOf(match).countsOnConcession &&
    stonesRemaining(match, otherTeam(hammer)) === 0 &&
    leader(scoreEnd(stones)) === hammer;
  return counts ? withEndScored(match) : match;
}

function finishEnd(match: Match): Match {
  const { hammer, end } = match;
  const scored = withEndScored(match);
  const score = scored.scoreboard.at(-1)!;

  const last = end >= match.settings.ends;
  const winner = last ? leader(totals(scored.scoreboard)) : undefined;
  if (winner) return finish(scored, winner, "played");

  // Where ends open with a choice, a blank passes it to the team that threw first.
  const givesUp = leader(score) ?? (rulesOf(match).placed ? hammer : otherTeam(hammer));
  const next = otherTeam(givesUp);
  if (last && match.settings.tiebreak === "draw")
    return { ...scored, ...freshDraw("tiebreak", end + 1, next) };
  return runOut(scored, () => 0) ?? { ...scored, ...freshEnd(match, end + 1, next) };
}

/** The finished match, if the team behind cannot draw level with what it has `left` in this end. */
function runOut(match: Match, left: (team: Team) => number): Match | undefined {
  const rules = rulesOf(match);
  const total = totals(match.scoreboard);
  const ahead = leader(total);
  if (!rules.runsOut || !ahead) return undefined;
  const behind = otherTeam(ahead);
  const best = left(behind) + (match.settings.ends - match.end) * stonesInEnd(rules);
  return pointsOf(total, behind) + best < pointsOf(total, ahead)
    ? finish(match, ahead, "ranOut")
    : undefined;
}

const finish = (match: Match, winner: Team | undefined, how: Finish): Match => ({
  ...match,
  phase: "over",
  winner,
  finish: how,
});

const withLapse = (match: Match, { lapse, team }: ActionOf<"forfeit" | "void" | "award">): Match =>
  lapse ? { ...match, lapse, lapseTeam: team } : match;
