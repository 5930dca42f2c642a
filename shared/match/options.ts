/**
 * The settings that are one of a few values. The checks, the synced state and the links are made
 * from these tables, so a new option starts as one row of `OPTIONS`.
 */
import { DELIVERIES } from "../curling/calls.ts";
import { ICES } from "../ice/sheets.ts";

/** The time that a clock may allow for a throw or a decision, in seconds. */
export const CLOCK_RANGE = { least: 10, most: 120 } as const;

const CLOCKS = Array.from({ length: CLOCK_RANGE.most + 1 }, (_, seconds) => seconds).filter(
  (seconds) => seconds >= CLOCK_RANGE.least,
);

/** `most` is in minutes per team for a whole match. Once that time is gone, a turn has `overtime` seconds. */
export const THINKING = { most: 60, overtime: 10 } as const;

/** The optional settings. The first value is the default for a plain link, and a record leaves it out. */
export const OPTIONS = {
  /** The stones that each team has in an end. */
  stones: [8, 6, 4],
  /** Pages draw the path that a call would take. */
  guide: [false, true],
  sweeping: [false, true],
  ice: ICES,
  clock: [0, ...CLOCKS],
  thinking: Array.from({ length: THINKING.most + 1 }, (_, minutes) => minutes),
  firstHammer: ["lot", "draw"],
  tiebreak: ["ends", "draw"],
} as const;

export type OptionName = keyof typeof OPTIONS;
export type Options = { readonly [Name in OptionName]: (typeof OPTIONS)[Name][number] };

export const OPTION_NAMES = Object.keys(OPTIONS) as OptionName[];

export const PLAIN_OPTIONS = Object.fromEntries(
  OPTION_NAMES.map((name) => [name, OPTIONS[name][0]]),
) as Options;

export const SETTING_VALUES = {
  rules: ["classic", "world", "doubles"],
  ends: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10],
  pace: ["brisk", "real"],
  delivery: DELIVERIES,
  ...OPTIONS,
} as const;

export type Pace = (typeof SETTING_VALUES.pace)[number];

export const LEVELS = ["beginner", "club", "champion"] as const;
export type Level = (typeof LEVELS)[number];
