/** The settings that make one kind of game, and the kinds that have a name. */
import type { Level } from "./options.ts";
import { rulesOf } from "./rule-sets.ts";
import type { Settings } from "./settings-schema.ts";

/** Every field is required, so that one format replaces another completely. */
export type Format = Required<
  Pick<Settings, "rules" | "ends" | "stones" | "guide" | "delivery" | "sweeping" | "ice">
>;

const SKILLED = { rules: "world", delivery: "hand", sweeping: true } as const;

export const PRESETS = {
  classic: {
    rules: "classic",
    ends: 10,
    stones: 8,
    guide: false,
    delivery: "exact",
    sweeping: false,
    ice: "classic",
  },
  quick: { ...SKILLED, ends: 2, stones: 4, guide: true, ice: "classic" },
  championship: { ...SKILLED, ends: 8, stones: 8, guide: false, ice: "unknown" },
} as const satisfies Record<string, Format>;

export type Preset = keyof typeof PRESETS;
export const PRESET_NAMES = Object.keys(PRESETS) as Preset[];

export function formatOf(
  settings: Pick<Format, "rules" | "ends" | "delivery"> & Partial<Format>,
): Format {
  const { rules, ends, guide = false, delivery, sweeping = false, ice = "classic" } = settings;
  return { rules, ends, stones: rulesOf({ settings }).stones, guide, delivery, sweeping, ice };
}

export const presetOf = (format: Format): Preset | undefined =>
  PRESET_NAMES.find((preset) =>
    Object.entries(PRESETS[preset]).every(([name, is]) => format[name as keyof Format] === is),
  );

/** Whether pages turn the guide on against this level, whatever the format. */
export const bringsGuide = (level: Level | undefined): boolean => level === "beginner";
