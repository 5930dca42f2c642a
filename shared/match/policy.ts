/** The terms on which a match is held. Rules and rooms read these, and never ask if it is rated. */
import type { Fixture } from "./actions.ts";
import type { Match } from "./match.ts";
import type { SettingsChange } from "./settings.ts";

export interface Policy {
  /** Each team is one account's, named by a `pair` action, for which play waits. Others watch. */
  readonly reservedSeats: boolean;
  /** An event names the teams, seats their people and may end the match. It goes on with nobody there. */
  readonly organised: boolean;
  /** A player who drops or does not throw can forfeit. */
  readonly timeLimits: boolean;
  /** These cannot be changed, nor can any once the seats are taken. Only the 15 weights count. */
  readonly fixedSettings?: SettingsChange;
  /** Who keeps their seat in a rematch, if there can be one. */
  readonly rematch: "everyone" | "present" | "none";
  /** The result counts on the ladder. */
  readonly rating: boolean;
}

const CASUAL: Policy = {
  reservedSeats: false,
  organised: false,
  timeLimits: false,
  rematch: "everyone",
  rating: false,
};

const RATED: Policy = {
  reservedSeats: true,
  organised: false,
  timeLimits: true,
  fixedSettings: { rules: "world", delivery: "pro", computer: null, position: null },
  rematch: "present",
  rating: true,
};

const ORGANISED: Policy = { ...CASUAL, organised: true, rematch: "none" };

/** It is chosen when the match is created, and stored with it. */
export function policyOf(match: {
  readonly settings: SettingsChange;
  readonly event?: Fixture;
}): Policy {
  if (match.event) return ORGANISED;
  return match.settings.rated ? RATED : CASUAL;
}

export const awaitsPlayers = (match: Match): boolean =>
  policyOf(match).reservedSeats && !match.players;

/** The game that someone gets who asks for a rated opponent. */
export const PAIRED_GAME = { rated: true, listed: true, ends: 4, pace: "brisk" } as const;

export const isPairedGame = (settings: SettingsChange): boolean =>
  Object.entries(PAIRED_GAME).every(
    ([name, value]) => settings[name as keyof SettingsChange] === value,
  );

/** Whoever asks for a rated opponent may be sent to it. */
export const takesStrangers = (match: Match): boolean =>
  isPairedGame(match.settings) && awaitsPlayers(match) && match.phase !== "over";

/** Nobody can change seats. */
export const isLocked = (match: Match): boolean =>
  (match.players !== undefined || policyOf(match).organised) && match.phase !== "over";

/** Different for each throw and decision, and nothing while nobody is to play. */
export const turnOf = (match: Match): string | undefined =>
  match.phase === "sliding" || match.phase === "over" || awaitsPlayers(match)
    ? undefined
    : `${match.shot} ${match.phase} ${match.turnTeam}`;
