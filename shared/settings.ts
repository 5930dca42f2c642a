/** The values that each setting can take. */
export const SETTING_VALUES = {
  rules: ["classic"],
  ends: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10],
  pace: ["brisk", "real"],
  delivery: ["exact"],
} as const;

export type Pace = (typeof SETTING_VALUES.pace)[number];

export interface Settings {
  readonly rules: (typeof SETTING_VALUES.rules)[number];
  readonly ends: number;
  readonly pace: Pace;
  readonly delivery: (typeof SETTING_VALUES.delivery)[number];
}

export const DEFAULT_SETTINGS: Settings = {
  rules: "classic",
  ends: 10,
  pace: "brisk",
  delivery: "exact",
};
