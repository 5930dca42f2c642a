import { DELIVERIES } from "../curling/calls.ts";
import type { Data } from "../curling/schemas.ts";
import type { Team } from "../curling/stones.ts";
import { CLASSIC_ICE, type Ice } from "../ice/conditions.ts";
import { policyOf } from "./policy.ts";
import { RULE_SETS } from "./rule-sets.ts";
import type * as schemas from "./settings-schema.ts";

/** The settings that are one of a few values, and those values. */
export const SETTING_VALUES = {
  rules: ["classic", "world", "doubles"],
  ends: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10],
  pace: ["brisk", "real"],
  delivery: DELIVERIES,
  stones: [8, 6, 4],
  guide: [false, true],
} as const;

export type Pace = (typeof SETTING_VALUES.pace)[number];

export const LEVELS = ["beginner", "club", "champion"] as const;
export type Level = (typeof LEVELS)[number];

export type Settings = Data<typeof schemas.settings>;
export type SettingsChange = Data<typeof schemas.settingsChange>;
export type Position = NonNullable<Settings["position"]>;

export const computerPlays = ({ computer }: Pick<Settings, "computer">, team: Team): boolean =>
  computer?.team === team || computer?.team === "both";

export const DEFAULT_SETTINGS: Settings = {
  rules: "classic",
  ends: RULE_SETS.classic.ends,
  pace: "brisk",
  delivery: "exact",
};

/** Nothing, if that is the usual number. A program may send back what the state said, even of doubles. */
function stonesAfter(from: Settings, change: SettingsChange): number | undefined {
  const rules = RULE_SETS[change.rules ?? from.rules];
  const stones = change.stones ?? (rules.placed ? undefined : from.stones);
  const usual = [RULE_SETS.classic, RULE_SETS[from.rules], rules].map((each) => each.stones);
  return stones && !usual.includes(stones) ? stones : undefined;
}

/**
 * A match of the usual length for its rules stays so when the rules change. `stones` and `guide` are
 * left out at their defaults, so that a match without them has a record of version 1.
 */
export function changed(from: Settings, change: SettingsChange): Settings {
  const settings = { ...from, ...policyOf({ settings: change }).fixedSettings } as Settings;
  const usual = settings.ends === RULE_SETS[settings.rules].ends;
  const given = Object.entries(change).filter(([, value]) => value !== undefined);
  const all = {
    ...settings,
    ends: usual ? RULE_SETS[change.rules ?? settings.rules].ends : settings.ends,
    ...Object.fromEntries(given),
    stones: stonesAfter(settings, change),
    guide: (change.guide ?? settings.guide) || undefined,
  };
  const kept = Object.entries(all).filter(([, value]) => value !== null && value !== undefined);
  return Object.fromEntries(kept) as unknown as Settings;
}

/** The ice on which a match is played. No setting chooses any but the classic. */
export const iceOf = (_match: { readonly settings: Settings }): Ice => CLASSIC_ICE;
