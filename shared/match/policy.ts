/** The terms on which a match is held. Rules and rooms read these, and never ask if it is rated. */
import type { SettingsChange } from "./settings-schema.ts";

export interface Policy {
  /** Each team is one account's, named by a `pair` action, for which play waits. Others watch. */
  readonly reservedSeats: boolean;
  /**
   * An event or the Tour names the teams, seats their people and may end the match. Play goes on with
   * nobody there.
   */
  readonly organised: boolean;
  /** A player who drops or does not throw can forfeit. */
  readonly timeLimits: boolean;
  /**
   * Settings that cannot be changed. Where these exist, no setting can change once the seats are taken, and
   * only the 15 weights may be thrown.
   */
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

/** A match's policy, which follows from what is chosen at its creation and stored with it. */
export function policyOf(match: {
  readonly settings: SettingsChange;
  readonly event?: object;
  readonly tour?: object;
}): Policy {
  if (match.event ?? match.tour) return ORGANISED;
  return match.settings.rated ? RATED : CASUAL;
}
