import type { Team } from "../curling/stones.ts";
import type { Conditions, Ice } from "../ice/conditions.ts";
import type { Wear } from "../ice/patches.ts";
import type { Reading } from "../ice/reading.ts";
import { iceNamed } from "../ice/sheets.ts";
import { type Level, type OptionName, PLAIN_OPTIONS } from "./options.ts";
import { policyOf } from "./policy.ts";
import { RULE_SETS } from "./rule-sets.ts";
import type { Settings, SettingsChange } from "./settings-schema.ts";

export const computerPlays = ({ computer }: Pick<Settings, "computer">, team: Team): boolean =>
  computer?.team === team || computer?.team === "both";

/** The computer's level for `team`, which must be a team that it plays. */
export const levelOf = ({ computer }: Pick<Settings, "computer">, team: Team): Level =>
  (team === 2 && computer!.team === "both" && computer!.level2) || computer!.level;

/** Whether a clock plays for a team that takes too long. */
export const isTimed = ({ clock, thinking }: Pick<Settings, "clock" | "thinking">): boolean =>
  Boolean(clock || thinking);

export const DEFAULT_SETTINGS: Settings = {
  rules: "classic",
  ends: RULE_SETS.classic.ends,
  pace: "brisk",
  delivery: "exact",
};

/**
 * The `stones` setting after a change, or undefined if it is the usual number. A program may send back the
 * number that it read in the state, even in doubles.
 */
function stonesAfter(from: Settings, change: SettingsChange): number | undefined {
  const rules = RULE_SETS[change.rules ?? from.rules];
  const stones = change.stones ?? (rules.placed ? undefined : from.stones);
  const usual = [RULE_SETS.classic, RULE_SETS[from.rules], rules].map((each) => each.stones);
  return stones && !usual.includes(stones) ? stones : undefined;
}

/** Applies a change. A match of the usual length for its old rules gets the usual length for its new ones. */
export function changed(from: Settings, change: SettingsChange): Settings {
  const settings = { ...from, ...policyOf({ settings: change }).fixedSettings } as Settings;
  const usual = settings.ends === RULE_SETS[settings.rules].ends;
  const given = Object.entries(change).filter(([, value]) => value !== undefined);
  const all = {
    ...settings,
    ends: usual ? RULE_SETS[change.rules ?? settings.rules].ends : settings.ends,
    ...Object.fromEntries(given),
    stones: stonesAfter(settings, change),
  };
  const kept = Object.entries(all).filter(
    ([name, value]) =>
      value !== null && value !== undefined && value !== PLAIN_OPTIONS[name as OptionName],
  );
  return Object.fromEntries(kept) as unknown as Settings;
}

interface OnIce {
  readonly settings: Settings;
  readonly conditions?: Conditions;
  readonly reading?: Reading;
  readonly wear?: Wear;
}

/** The conditions of unknown ice: the truth once it is revealed, and until then what the stones have shown. */
export const conditionsOf = ({ conditions, reading, wear }: OnIce): Conditions | undefined =>
  conditions?.flaw && wear ? { wear, ...conditions } : (conditions ?? reading?.conditions);

/** The ice of a match, as far as its players know it. */
export const iceOf = (match: OnIce): Ice => iceNamed(match.settings.ice, conditionsOf(match));
