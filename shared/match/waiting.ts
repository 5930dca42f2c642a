/** Whom a match is waiting for. */
import type { Match } from "./match.ts";
import { policyOf } from "./policy.ts";
import type { SettingsChange } from "./settings-schema.ts";

export const awaitsPlayers = (match: Match): boolean =>
  policyOf(match).reservedSeats && !match.players;

/** The game that someone gets who asks for a rated opponent. */
export const PAIRED_GAME = { rated: true, listed: true, ends: 4, pace: "brisk" } as const;

export const isPairedGame = (settings: SettingsChange): boolean =>
  Object.entries(PAIRED_GAME).every(
    ([name, value]) => settings[name as keyof SettingsChange] === value,
  );

/** Whether someone who asks for a rated opponent may be sent to this match. */
export const takesStrangers = (match: Match): boolean =>
  isPairedGame(match.settings) && awaitsPlayers(match) && match.phase !== "over";

/** Whether the seats are fixed, so that nobody can change them. */
export const isLocked = (match: Match): boolean =>
  (match.players !== undefined || policyOf(match).organised) && match.phase !== "over";

/** A key that differs for each throw and decision, or undefined while nobody is to play. */
export const turnOf = (match: Match): string | undefined =>
  match.phase === "sliding" || match.phase === "over" || awaitsPlayers(match)
    ? undefined
    : `${match.shot} ${match.phase} ${match.turnTeam}`;
