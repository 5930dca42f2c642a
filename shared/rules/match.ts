/**
 * The rules, as one pure function from a match and an action to the next match. It sees where
 * stones stopped and what touched what, and knows nothing of physics, sockets or time.
 */
import type { Refusal } from "../protocol.ts";
import type { Action, Call, Opening, Outcome, ThrowAction } from "../record.ts";
import type { Settings } from "../settings.ts";
import { clearsHogLine } from "../sheet.ts";
import { otherTeam, type OutStone, type Stone, type StoneId, type Team } from "../stones.ts";
import { leader, scoreEnd, totals, type EndScore } from "./scoring.ts";

export const STONES_PER_TEAM = 8;

export type Phase = "aiming" | "sliding" | "over";

/** A throw, and as much as is known of what came of it. */
export interface Shot extends StoneId {
  readonly by: string;
  readonly call: Call;
  /** In seconds, or 0 until the stone has reached the far hog line. */
  readonly hogToHog: number;
  readonly out: readonly OutStone[];
}

export interface FinishedEnd {
  readonly hammer: Team;
  readonly stones: readonly Stone[];
}

export interface Match {
  readonly settings: Settings;
  readonly phase: Phase;
  /** Throws finished in the match. */
  readonly shot: number;
  readonly end: number;
  readonly hammer: Team;
  readonly turnTeam: Team;
  /** Stones released in this end, by both teams. */
  readonly thrown: number;
  /** At rest and in play. While `sliding`, as they lay before the throw. */
  readonly stones: readonly Stone[];
  readonly scoreboard: readonly EndScore[];
  readonly winner?: Team;
  readonly lastShot?: Shot;
  readonly lastEnd?: FinishedEnd;
}

export const startMatch = ({ settings, hammer }: Opening): Match => ({
  settings,
  shot: 0,
  scoreboard: [],
  ...freshEnd(1, hammer),
});

/** Why the rules do not allow this action now, if they do not. */
export function objection(match: Match, action: Action): Refusal | undefined {
  if (match.phase === "over") return { reason: "over", message: "The match is over." };
  if (action.type === "rest") {
    if (match.phase === "sliding") return undefined;
    return { reason: "invalid", message: "No stone is moving." };
  }
  if (action.shot !== match.shot) {
    const message = `That throw was for shot ${action.shot}, but the match is at ${match.shot}.`;
    return { reason: "stale", message };
  }
  if (match.phase === "sliding") {
    return { reason: "moving", message: "A stone is already on its way." };
  }
  if (action.team !== match.turnTeam) {
    return { reason: "notYourTurn", message: `It is Team ${match.turnTeam}'s turn.` };
  }
  return undefined;
}

/** The match after `action`. Throws if there is an `objection` to it. */
export function advance(match: Match, action: Action): Match {
  const refusal = objection(match, action);
  if (refusal) throw new Error(refusal.message);
  return action.type === "throw" ? release(match, action) : settle(match, action.outcome);
}

export const replay = (record: Opening & { readonly actions: readonly Action[] }): Match =>
  record.actions.reduce(advance, startMatch(record));

export function stonesRemaining(match: Match, team: Team): number {
  const share = team === match.hammer ? Math.floor : Math.ceil;
  return STONES_PER_TEAM - share(match.thrown / 2);
}

type EndStart = Pick<Match, "phase" | "end" | "hammer" | "turnTeam" | "thrown" | "stones">;

function freshEnd(end: number, hammer: Team): EndStart {
  return { phase: "aiming", end, hammer, turnTeam: otherTeam(hammer), thrown: 0, stones: [] };
}

function release(match: Match, { team, by, call }: ThrowAction): Match {
  const n = STONES_PER_TEAM - stonesRemaining(match, team) + 1;
  const lastShot = { team, n, by, call, hogToHog: 0, out: [] };
  return { ...match, phase: "sliding", thrown: match.thrown + 1, lastShot };
}

function settle(match: Match, outcome: Outcome): Match {
  const hogged = outcome.stones
    .filter((stone) => !clearsHogLine(stone))
    .map((stone): OutStone => ({ ...stone, reason: "hog" }));
  const settled: Match = {
    ...match,
    shot: match.shot + 1,
    stones: outcome.stones.filter(clearsHogLine),
    lastShot: { ...match.lastShot!, hogToHog: outcome.hogToHog, out: [...outcome.out, ...hogged] },
  };
  if (match.thrown === 2 * STONES_PER_TEAM) return finishEnd(settled);
  return { ...settled, phase: "aiming", turnTeam: otherTeam(match.turnTeam) };
}

function finishEnd(match: Match): Match {
  const { hammer, stones, end } = match;
  const score = scoreEnd(stones);
  const scoreboard = [...match.scoreboard, score];
  const scored: Match = { ...match, scoreboard, lastEnd: { hammer, stones } };

  const winner = end >= match.settings.ends ? leader(totals(scoreboard)) : undefined;
  if (winner) return { ...scored, phase: "over", winner };

  const scorer = leader(score);
  return { ...scored, ...freshEnd(end + 1, scorer ? otherTeam(scorer) : hammer) };
}
