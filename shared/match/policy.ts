/** The terms on which a match is held. Rules and rooms read these, and never ask if it is rated. */
import type { Match } from "./match.ts";
import type { SettingsChange } from "./settings.ts";

export interface Policy {
  /** Each team is one account's, named by a `pair` action, for which play waits. Others watch. */
  readonly reservedSeats: boolean;
  /** A player who drops or does not throw can forfeit. */
  readonly timeLimits: boolean;
  /** These cannot be changed, nor can any once the seats are taken. Only the 15 weights count. */
  readonly fixedSettings?: SettingsChange;
  /** Who keeps their seat in a rematch. */
  readonly rematch: "everyone" | "present";
  /** The result counts on the ladder. */
  readonly rating: boolean;
}

const CASUAL: Policy = {
  reservedSeats: false,
  timeLimits: false,
  rematch: "everyone",
  rating: false,
};

const RATED: Policy = {
  reservedSeats: true,
  timeLimits: true,
  fixedSettings: { rules: "world", delivery: "pro", computer: null, position: null },
  rematch: "present",
  rating: true,
};

/** It is chosen when the match is created, and stored with its settings. */
export const policyOf = ({ settings }: { readonly settings: SettingsChange }): Policy =>
  settings.rated ? RATED : CASUAL;

export const awaitsPlayers = (match: Match): boolean =>
  policyOf(match).reservedSeats && !match.players;

/** Whoever asks for a rated opponent may be sent to it. */
export const takesStrangers = (match: Match): boolean =>
  match.settings.listed === true && awaitsPlayers(match) && match.phase !== "over";

/** Nobody can change seats. */
export const isLocked = (match: Match): boolean =>
  match.players !== undefined && match.phase !== "over";
