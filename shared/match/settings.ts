import { DELIVERIES, type Delivery } from "../curling/calls.ts";
import type { Team } from "../curling/stones.ts";
import { CLASSIC_ICE, type Ice } from "../ice/conditions.ts";
import { RULE_SETS } from "./rule-sets.ts";
import type { EndScore, Placed } from "./scoring.ts";

/** The settings that are one of a few values, and those values. */
export const SETTING_VALUES = {
  rules: ["classic", "world", "doubles"],
  ends: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10],
  pace: ["brisk", "real"],
  delivery: DELIVERIES,
} as const;

export type Pace = (typeof SETTING_VALUES.pace)[number];

export const LEVELS = ["beginner", "club", "champion"] as const;
export type Level = (typeof LEVELS)[number];

export interface Computer {
  readonly team: Team | "both";
  readonly level: Level;
}

export const computerPlays = ({ computer }: Pick<Settings, "computer">, team: Team): boolean =>
  computer?.team === team || computer?.team === "both";

/** A start in mid-end, `thrown` stones in, after the ends in `scoreboard`. */
export interface Position {
  readonly hammer: Team;
  readonly thrown: number;
  readonly stones: readonly Placed[];
  readonly scoreboard?: readonly EndScore[];
}

export interface Settings {
  readonly rules: (typeof SETTING_VALUES.rules)[number];
  readonly ends: number;
  readonly pace: Pace;
  readonly delivery: Delivery;
  /** Shown in the lobby. */
  readonly listed?: boolean;
  /** Between two signed-in players, for the ladder. */
  readonly rated?: boolean;
  readonly computer?: Computer;
  readonly position?: Position;
}

/** What is left out stays as it is, and null takes away a setting that need not be there. */
export type SettingsChange = {
  readonly [Name in keyof Settings]?: undefined extends Settings[Name]
    ? Settings[Name] | null
    : Settings[Name];
};

export const DEFAULT_SETTINGS: Settings = {
  rules: "classic",
  ends: RULE_SETS.classic.ends,
  pace: "brisk",
  delivery: "exact",
};

export const RATED = { rules: "world", delivery: "pro" } as const;

/** A match of the usual length for its rules stays so when the rules change. */
export function changed(from: Settings, change: SettingsChange): Settings {
  const settings = change.rated ? { ...from, ...RATED } : from;
  const usual = settings.ends === RULE_SETS[settings.rules].ends;
  const ends = usual ? RULE_SETS[change.rules ?? settings.rules].ends : settings.ends;
  const given = Object.entries(change).filter(([, value]) => value !== undefined);
  const all = Object.entries({ ...settings, ends, ...Object.fromEntries(given) });
  return Object.fromEntries(all.filter(([, value]) => value !== null)) as unknown as Settings;
}

/** The ice on which a match is played. No setting chooses any but the classic. */
export const iceOf = (_match: { readonly settings: Settings }): Ice => CLASSIC_ICE;
