/** Each is a page of its own: `?lobby`. */
export const CLUB_TABS = ["lobby", "matches", "ladder", "account"] as const;

/** An address that has none of these opens a match. Of several, the first counts. */
export const PAGES = [
  "tv",
  "event",
  "practice",
  "daily",
  "puzzles",
  "replay",
  ...CLUB_TABS,
] as const;
export type PageName = (typeof PAGES)[number];
